package proctest

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
)

var highWaterMark = regexp.MustCompile(`VmHWM:\s*(\d+) kB`)

// PeakMemory is the most bytes that a running process has had resident. It is 0 where there is no /proc.
func PeakMemory(pid int) uint64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	match := highWaterMark.FindSubmatch(status)
	if match == nil {
		return 0
	}
	kibibytes, _ := strconv.ParseUint(string(match[1]), 10, 64)
	return kibibytes << 10
}

package proctest

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"
)

// clockTick is the unit of the times in /proc.
const clockTick = 10 * time.Millisecond

// Status is what /proc says of a process.
type Status struct {
	// State is a letter, such as T for stopped or Z for ended.
	State  byte
	Parent int
	// CPU includes the time of its children that have ended.
	CPU time.Duration
}

// StatusOf returns zeros for a process that does not exist, and where there is no /proc.
func StatusOf(pid int) (s Status) {
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
	if len(fields) < 15 {
		return s
	}
	s.State = fields[0][0]
	s.Parent, _ = strconv.Atoi(fields[1])
	for _, field := range fields[11:15] {
		ticks, _ := strconv.Atoi(field)
		s.CPU += time.Duration(ticks) * clockTick
	}
	return s
}

// Children returns the ids of a process's children.
func Children(parent int) (children []int) {
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		if pid, err := strconv.Atoi(entry.Name()); err == nil && StatusOf(pid).Parent == parent {
			children = append(children, pid)
		}
	}
	return children
}

// CPUTime is the processor time that a process and its children have used.
func CPUTime(pid int) time.Duration {
	used := StatusOf(pid).CPU
	for _, child := range Children(pid) {
		used += StatusOf(child).CPU
	}
	return used
}

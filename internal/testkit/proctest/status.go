package proctest

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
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

var highWaterMark = regexp.MustCompile(`VmHWM:\s*(\d+) kB`)

// PeakMiB is the most memory that a running process has had resident. It is 0 where there is no /proc.
func PeakMiB(pid int) int {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	match := highWaterMark.FindSubmatch(status)
	if match == nil {
		return 0
	}
	kibibytes, _ := strconv.Atoi(string(match[1]))
	return kibibytes >> 10
}

// Usage is what one run of a program took, and what it printed.
type Usage struct {
	Elapsed, CPU time.Duration
	PeakMiB      int
	Output       []byte
}

// Measure runs a program that must succeed.
func Measure(program string, args ...string) (u Usage, err error) {
	var output bytes.Buffer
	cmd, began := Command(program, args...), time.Now()
	cmd.Stdout, cmd.Stderr = &output, &output
	if err := cmd.Start(); err != nil {
		return u, err
	}
	exited := make(chan error)
	go func() { exited <- cmd.Wait() }()
	for {
		select {
		case <-time.After(clockTick): // The peak that an exit reports would also count our own memory.
			u.PeakMiB = max(u.PeakMiB, PeakMiB(cmd.Process.Pid))
		case err := <-exited:
			if err != nil {
				return u, fmt.Errorf("%v: %w: %.2000s", cmd, err, &output)
			}
			cpu := cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
			return Usage{time.Since(began), cpu, u.PeakMiB, output.Bytes()}, nil
		}
	}
}

// PGData is the data directory of the private Postgres in dir.
func PGData(dir string) string { return filepath.Join(dir, "postgres", "data") }

// Postmaster is the id of the main process of the private Postgres in dir.
func Postmaster(dir string) (int, error) {
	text, err := os.ReadFile(filepath.Join(PGData(dir), "postmaster.pid"))
	if err != nil {
		return 0, err
	}
	pid, _, _ := strings.Cut(string(text), "\n")
	return strconv.Atoi(pid)
}

package main

import (
	"fmt"
	"time"

	"golang.org/x/sys/windows"
)

// cpuTime is the time that all cores have spent on this process.
func cpuTime() (time.Duration, error) {
	var created, exited, kernel, user windows.Filetime
	if err := windows.GetProcessTimes(windows.CurrentProcess(), &created, &exited, &kernel, &user); err != nil {
		return 0, fmt.Errorf("reading CPU time: %w", err)
	}
	// Filetime.Nanoseconds would take these spans for dates.
	span := func(t windows.Filetime) time.Duration {
		return time.Duration(int64(t.HighDateTime)<<32|int64(t.LowDateTime)) * 100 * time.Nanosecond
	}
	return span(kernel) + span(user), nil
}

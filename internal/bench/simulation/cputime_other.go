//go:build !unix

package main

import "time"

var started = time.Now()

// cpuTime is elapsed time here, as Windows counts CPU time in steps too coarse
// for these jobs. On one core of an idle machine the two agree.
func cpuTime() time.Duration { return time.Since(started) }

package main

import (
	"bytes"
	"fmt"
	"runtime"
	"slices"
	"time"

	"github.com/snakeproof/snakeproof/internal/testkit/proctest"
)

// timedJob runs once and returns the CPU time that it took.
type timedJob func() (time.Duration, error)

// onOneCore times a job in this process, its garbage collection included.
func onOneCore(job func() error) timedJob {
	return func() (time.Duration, error) {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
		runtime.GC()
		start := cpuTime()
		err := job()
		return cpuTime() - start, err
	}
}

// medianMilliseconds returns each job's median time. They take turns, so that other
// load on the machine slows them alike.
func medianMilliseconds(rounds int, jobs ...timedJob) ([]float64, error) {
	times := make([][]time.Duration, len(jobs))
	for range rounds {
		for i, run := range jobs {
			took, err := run()
			if err != nil {
				return nil, err
			}
			times[i] = append(times[i], took)
		}
	}
	medians := make([]float64, len(jobs))
	for i := range times {
		slices.Sort(times[i])
		medians[i] = times[i][rounds/2].Seconds() * 1000
	}
	return medians, nil
}

// verifying times the whole program on a file: every thread, from its start to its exit.
func verifying(program, file string, replays int, peakMiB *int) timedJob {
	return func() (time.Duration, error) {
		used, err := proctest.Measure(program, "--json", file)
		if n := bytes.Count(used.Output, []byte(`"verdict":"verified"`)); err == nil && n != replays {
			err = fmt.Errorf("verify accepted %d claims of %d", n, replays)
		}
		*peakMiB = max(*peakMiB, used.PeakMiB)
		return used.CPU, err
	}
}

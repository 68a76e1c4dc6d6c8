package main

import (
	"runtime"
	"slices"
	"time"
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

// medianTimes returns each job's median time. They take turns, so that other
// load on the machine slows them alike.
func medianTimes(rounds int, jobs ...timedJob) ([]time.Duration, error) {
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
	medians := make([]time.Duration, len(jobs))
	for i := range times {
		slices.Sort(times[i])
		medians[i] = times[i][rounds/2]
	}
	return medians, nil
}

// allocated returns how many bytes a job allocates.
func allocated(job func() error) (uint64, error) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	err := job()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc, err
}

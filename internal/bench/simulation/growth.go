package main

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/snakeproof/snakeproof/replay"
)

const growthFactor = 10

// printLogGrowth reads and verifies a run that circles for a million ticks, and
// one ten times as long, which is the limit.
func printLogGrowth(out io.Writer, rounds int) error {
	const lap, lapTicks = "R5U5L5D5", 20
	var jobs [2]timedJob
	var memory [2]uint64
	for i, ticks := range [...]int{replay.MaxTicks / growthFactor, replay.MaxTicks} {
		document := fmt.Appendf(nil, `{"board":"30x30","game":1,"inputs":%q}`, strings.Repeat(lap, ticks/lapTicks))
		job := func() error {
			r, _, err := replay.Parse(document)
			if err != nil {
				return err
			}
			if report := r.Verify(); report.Verdict != replay.Verified {
				return fmt.Errorf("the long run is %s: %s", report.Verdict, report.Detail)
			}
			return nil
		}
		var err error
		if memory[i], err = allocated(job); err != nil {
			return err
		}
		jobs[i] = onOneCore(job)
	}
	times, err := medianTimes(rounds, jobs[:]...)
	if err == nil {
		printGrowth(out, "a log of 1,000,000 ticks", times, "allocated", memory)
	}
	return err
}

// printBatchGrowth runs verify on the games, and on ten times as many.
func printBatchGrowth(out io.Writer, rounds int, verify program, games batch) (err error) {
	var jobs [2]timedJob
	var memory [2]uint64
	for i, repeats := range [...]int{1, growthFactor} {
		if jobs[i], err = verify.verifying(games, repeats); err != nil {
			return err
		}
		if memory[i], err = verify.peakMemory(games, repeats); err != nil {
			return err
		}
	}
	times, err := medianTimes(rounds, jobs[:]...)
	if err == nil {
		printGrowth(out, fmt.Sprintf("verify on %d replays", len(games)), times, "peak memory", memory)
	}
	return err
}

func printGrowth(out io.Writer, job string, times []time.Duration, memoryKind string, memory [2]uint64) {
	fmt.Fprintf(out, "%s: CPU time\t%s\t%s\t%.1f\n", job,
		milliseconds(times[0]), milliseconds(times[1]), ratio(times[1], times[0]))
	if memory[0] > 0 {
		fmt.Fprintf(out, "%s: %s\t%.2f MiB\t%.2f MiB\t%.1f\n", job, memoryKind,
			ratio(memory[0], 1<<20), ratio(memory[1], 1<<20), ratio(memory[1], memory[0]))
	}
}

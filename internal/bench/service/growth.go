package main

import (
	"context"
	"fmt"
	"time"

	"github.com/snakeproof/snakeproof/internal/testkit/proctest"
)

const growthFactor = 10

// stage is how the service fares with so many runs stored.
type stage struct {
	submitRate, checkSeconds float64
	apiMiB, checkMiB         int
}

func benchGrowth(ctx context.Context, r *rig) error {
	perRound := scaled(submittedRuns)
	runs, err := typicalRuns(growthFactor * perRound)
	if err != nil {
		return err
	}
	service, err := r.startAfresh(ctx, r.api, noLimits)
	if err != nil {
		return err
	}
	defer service.Kill()
	var stages []stage
	for round := range growthFactor {
		m, err := r.submitAsFreshPlayers(ctx, service, runs[round*perRound:][:perRound], round*perRound)
		if err != nil {
			return err
		}
		s := stage{submitRate: m.rate}
		if round > 0 && round < growthFactor-1 {
			continue
		}
		s.apiMiB = peakMiB(service.PID())
		if s.checkSeconds, s.checkMiB, err = r.check(ctx, service.database); err != nil {
			return err
		}
		fmt.Printf("%d runs: the last %d went in at %.0f/s, api %d MiB; api check took %.1f s and %d MiB\n",
			(round+1)*perRound, perRound, s.submitRate, s.apiMiB, s.checkSeconds, s.checkMiB)
		stages = append(stages, s)
	}
	small, large := stages[0], stages[1]
	fmt.Printf("at ten times the runs: %.2f times the rate, %.2f times the memory; "+
		"api check %.1f times as long, %.2f times the memory\n",
		large.submitRate/small.submitRate, float64(large.apiMiB)/float64(small.apiMiB),
		large.checkSeconds/small.checkSeconds, float64(large.checkMiB)/float64(small.checkMiB))
	return nil
}

// check runs `api check`, which must find nothing.
func (r *rig) check(ctx context.Context, database string) (seconds float64, peak int, err error) {
	started := time.Now()
	process, err := proctest.Launch(proctest.Command(r.api, "check", "--database-url", database))
	if err != nil {
		return 0, 0, err
	}
	defer process.Kill()
	for ctx.Err() == nil {
		peak = max(peak, peakMiB(process.PID()))
		moment, cancel := context.WithTimeout(ctx, 20*time.Millisecond)
		status, running := process.Wait(moment)
		cancel()
		if running != nil {
			continue
		}
		if status != 0 {
			return 0, 0, fmt.Errorf("api check: %s%s", process.Stdout(), process.Stderr())
		}
		return time.Since(started).Seconds(), peak, nil
	}
	return 0, 0, ctx.Err()
}

package main

import (
	"bytes"
	"context"
	"fmt"

	"github.com/snakeproof/snakeproof/internal/testkit/proctest"
)

// benchGrowth submits in ten rounds. After the first and the last, it runs the commands that read all that is stored.
func benchGrowth(ctx context.Context, r *rig) error {
	const rounds = 10
	perRound := scaled(submittedRuns)
	runs, err := typicalRuns(rounds * perRound)
	if err != nil {
		return err
	}
	verify, err := proctest.Build(ctx, r.dir, "verify")
	if err != nil {
		return err
	}
	service, err := r.startAfresh(ctx, r.api, noLimits)
	if err != nil {
		return err
	}
	for round := range rounds {
		m, err := r.submitAsFreshPlayers(ctx, service, runs[round*perRound:][:perRound], round*perRound)
		if err != nil {
			return err
		}
		if round > 0 && round < rounds-1 {
			continue
		}
		fmt.Printf("* %d runs\nsubmit: %v\n", (round+1)*perRound, m)
		for _, command := range [][]string{
			{r.api, "check", "--database-url", service.database},
			{verify, "log", service.url},
			{verify, "leaderboard", service.url + "/v1/leaderboards/" + submittedBoard.String()},
		} {
			used, err := proctest.Measure(command[0], command[1:]...)
			if err != nil {
				return err
			}
			fmt.Printf("%s: %.1f s and %d MiB\n%s\n",
				command[1], used.Elapsed.Seconds(), used.PeakMiB, bytes.TrimSpace(used.Output))
		}
	}
	return nil
}

package main

import (
	"context"
	"fmt"
	"net/http"
)

const (
	fewRuns  = 100
	manyRuns = 100_000
)

// briefRuns are quick to make and to store, yet each ranks on its own game's leaderboard.
func briefRuns(n int) ([][]byte, error) { return greedyRuns(n, submittedBoard, 40) }

func benchPlayer(ctx context.Context, r *rig) error {
	runs, err := briefRuns(max(fewRuns, scaled(manyRuns)))
	if err != nil {
		return err
	}
	service, err := r.startAfresh(ctx, r.api, noLimits)
	if err != nil {
		return err
	}
	defer service.Kill()
	players, err := register(ctx, service, 0, 2)
	if err != nil {
		return err
	}
	casual, veteran := players[0], players[1]
	if err := submitAs(ctx, service, casual, runs[:fewRuns]); err != nil {
		return err
	}
	if err := submitAs(ctx, service, veteran, runs); err != nil {
		return err
	}
	c, err := dial(service)
	if err != nil {
		return err
	}
	defer c.Close()
	for _, path := range []string{"/players/", "/v1/players/"} {
		view := func(player visitor) probe {
			return func(int) error {
				_, err := c.exchange(visitor{}.get(path+player.id), http.StatusOK)
				return err
			}
		}
		many, few, err := timeInTurn(view(veteran), view(casual))
		if err != nil {
			return err
		}
		fmt.Printf("%s{id}: %.2f ms at %d runs and %.2f ms at %d: %.2f times as long\n",
			path, many, len(runs), few, fewRuns, many/few)
	}
	return nil
}

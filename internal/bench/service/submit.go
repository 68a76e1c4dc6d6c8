package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
)

const (
	runsPerPlayer = 3
	submittedRuns = 30_000
	// winner plays the large wins.
	winner = "phc"
)

func benchSubmit(ctx context.Context, r *rig) error {
	runs, err := unflaggedRuns(scaled(submittedRuns))
	if err != nil {
		return err
	}
	ours, err := r.compare(ctx, runs)
	if err != nil {
		return err
	}
	inserts := make([]float64, *trials)
	for i := range inserts {
		if inserts[i], err = r.pgbench(ctx, meanSize(runs)); err != nil {
			return err
		}
	}
	fmt.Printf("pgbench: %s inserts/s, of which our rate is %.2f\n", spread("%.0f", inserts), ours/median(inserts))
	return nil
}

func benchFlagged(ctx context.Context, r *rig) error {
	runs, err := typicalRuns(scaled(submittedRuns))
	if err == nil {
		_, err = r.compare(ctx, runs)
	}
	return err
}

func benchWins(ctx context.Context, r *rig) error {
	runs, err := wins(scaled(900), winner, largeBoard)
	if err == nil {
		_, err = r.compare(ctx, runs)
	}
	return err
}

// submitAsFreshPlayers registers a player for every three runs, numbered from first,
// and then measures the runs in a random order.
func (r *rig) submitAsFreshPlayers(ctx context.Context, to instance, runs [][]byte, first int) (measurement, error) {
	players, err := register(ctx, to, first, (len(runs)+runsPerPlayer-1)/runsPerPlayer)
	if err != nil {
		return measurement{}, err
	}
	requests := make([][]byte, len(runs))
	for i, place := range rand.New(rand.NewPCG(1, uint64(first))).Perm(len(runs)) {
		requests[place] = players[i/runsPerPlayer].submit(runs[i])
	}
	return r.measure(ctx, to, requests, http.StatusCreated)
}

// submitAs stores the runs as one player's.
func submitAs(ctx context.Context, service instance, player visitor, runs [][]byte) error {
	requests := make([][]byte, len(runs))
	for i, run := range runs {
		requests[i] = player.submit(run)
	}
	_, err := sendAll(ctx, service, connections, requests, http.StatusCreated)
	return err
}

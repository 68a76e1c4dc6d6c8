package main

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
)

const snapshotLasts = 72 * time.Second

// benchSnapshot submits in rounds, each by fresh players, while a snapshot keeps Postgres from removing old rows.
func benchSnapshot(ctx context.Context, r *rig) error {
	runs, err := typicalRuns(scaled(submittedRuns / 2))
	if err != nil {
		return err
	}
	service, err := r.startAfresh(ctx, r.api, noLimits)
	if err != nil {
		return err
	}
	defer service.Kill()
	rounds := 0
	round := func(when string) (float64, error) {
		rounds++
		m, err := r.submitAsFreshPlayers(ctx, service, runs, rounds*len(runs))
		if err != nil {
			return 0, err
		}
		size, err := queryNumber(ctx, service.database, `SELECT pg_total_relation_size('tallies')`)
		fmt.Printf("%s: %.0f submissions/s, %d µs in Postgres for each; the tallies take %.1f MB\n",
			when, m.rate, m.postgres.Microseconds(), float64(size)/1e6)
		return m.rate, err
	}
	// The first round is the only one whose games are new to the service.
	if _, err := round("warming up"); err != nil {
		return err
	}
	before, err := round("before")
	if err != nil {
		return err
	}

	backup, err := pgx.Connect(ctx, service.database)
	if err != nil {
		return err
	}
	defer backup.Close(ctx)
	if _, err := backup.Exec(ctx, `BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT count(*) FROM players`); err != nil {
		return err
	}
	var last float64
	for began := time.Now(); time.Since(began).Seconds() < snapshotLasts.Seconds()**scale; {
		if last, err = round(fmt.Sprintf("from %.0f s into the snapshot", time.Since(began).Seconds())); err != nil {
			return err
		}
	}
	if _, err := backup.Exec(ctx, `COMMIT`); err != nil {
		return err
	}
	after, err := round("after")
	if err != nil {
		return err
	}
	fmt.Printf("the snapshot's last round has %.2f of the rate before it, and %.2f of the rate after it\n",
		last/before, last/after)
	return nil
}

package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	readFor = 4 * time.Second
	// submitEvery paces the submissions, so that they are the same behind both measurements.
	submitEvery = time.Second / 200
	submitters  = 4
)

func benchTop(ctx context.Context, r *rig) error {
	runs, err := typicalRuns(*trials * 3500)
	if err != nil {
		return err
	}
	database, err := r.seed(ctx, manyPlayers, shapes[0])
	if err != nil {
		return err
	}
	reader, err := r.start(ctx, r.api, database, noLimits)
	if err != nil {
		return err
	}
	writer, err := r.start(ctx, r.api, database, noLimits)
	if err != nil {
		return err
	}
	players, err := register(ctx, writer, 0, len(runs))
	if err != nil {
		return err
	}

	// Each submission is a new player's first, so each adds one to the total that every page shows.
	var acknowledged atomic.Int64
	var measured atomic.Bool
	var submitRate float64
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() (err error) {
		started := time.Now()
		submitRate, err = load(ctx, writer, submitters, func(c *connection, i int) error {
			if time.Sleep(time.Until(started.Add(time.Duration(i) * submitEvery))); measured.Load() {
				return errEnough
			}
			if i >= len(runs) {
				return errors.New("the submissions ran out before the reads ended")
			}
			_, err := c.exchange(players[i].submit(runs[i]), http.StatusCreated)
			acknowledged.Add(1)
			return err
		})
		return err
	})
	var ours, baselines []float64
	group.Go(func() error {
		defer measured.Store(true)
		for trial := range *trials {
			baseline, rate, err := readInTurn(ctx, reader, &acknowledged)
			if err != nil {
				return err
			}
			fmt.Printf("trial %d: %.0f pages/s, /healthz %.0f/s\n", trial+1, rate, baseline)
			ours, baselines = append(ours, rate), append(baselines, baseline)
		}
		return nil
	})
	if err := group.Wait(); err != nil {
		return err
	}
	fmt.Printf("median: %.0f pages/s, /healthz %.0f/s, ratio %.2f; none stale under %.0f submissions/s; "+
		"peak memory of api %d MiB\n",
		median(ours), median(baselines), median(ours)/median(baselines), submitRate,
		max(reader.peakMiB(), writer.peakMiB()))
	return nil
}

// readInTurn measures /healthz and then the top page, which must count every submission acknowledged before it
// was asked for.
func readInTurn(ctx context.Context, service instance, acknowledged *atomic.Int64) (
	healthRate, pageRate float64, err error,
) {
	read := func(path string, check func(body []byte, atLeast int64) error) (float64, error) {
		request, until := visitor{}.get(path), time.Now().Add(readFor)
		return load(ctx, service, connections, func(c *connection, _ int) error {
			if time.Now().After(until) {
				return errEnough
			}
			atLeast := manyPlayers + acknowledged.Load()
			body, err := c.exchange(request, http.StatusOK)
			if err != nil {
				return err
			}
			return check(body, atLeast)
		})
	}
	if healthRate, err = read("/healthz", func([]byte, int64) error { return nil }); err != nil {
		return 0, 0, err
	}
	pageRate, err = read("/v1/leaderboards/"+submittedBoard.String(), func(body []byte, atLeast int64) error {
		_, rest, _ := bytes.Cut(body, []byte(`"total":`))
		digits, _, _ := bytes.Cut(rest, []byte(","))
		if total, _ := strconv.ParseInt(string(digits), 10, 64); total < atLeast {
			return fmt.Errorf("a stale page: its total is %d, after %d were acknowledged", total, atLeast)
		}
		return nil
	})
	return healthRate, pageRate, err
}

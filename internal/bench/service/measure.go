package main

import (
	"context"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/internal/testkit/proctest"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

// measurement is a rate of requests, and what each one cost.
type measurement struct {
	rate float64
	cost
	peakMiB int
}

// cost is processor time, write-ahead log, and the growth of all tables and indexes.
type cost struct {
	api, postgres, load   time.Duration
	walBytes, storedBytes int64
}

func (m measurement) String() string {
	return fmt.Sprintf("%.0f/s; for each, %d µs of CPU in api, %d in Postgres and %d in the load, "+
		"%d bytes stored and %d of WAL; api peaks at %d MiB", m.rate,
		m.api.Microseconds(), m.postgres.Microseconds(), m.load.Microseconds(), m.storedBytes, m.walBytes, m.peakMiB)
}

// spent is the cost of all that has happened so far.
func (r *rig) spent(ctx context.Context, service instance) (c cost, err error) {
	postmaster, err := proctest.Postmaster(r.dataDir())
	if err != nil {
		return c, err
	}
	conn, err := pgx.Connect(ctx, service.database)
	if err != nil {
		return c, err
	}
	defer conn.Close(ctx)
	err = conn.QueryRow(ctx, `SELECT (pg_current_wal_insert_lsn() - '0/0')::bigint, pg_database_size(current_database())`).
		Scan(&c.walBytes, &c.storedBytes)
	c.api, c.postgres = proctest.CPUTime(service.PID()), proctest.CPUTime(postmaster)
	c.load = proctest.StatusOf(os.Getpid()).CPU
	return c, err
}

// each shares the cost since before among n.
func (c cost) each(before cost, n int) cost {
	d := time.Duration(n)
	return cost{
		(c.api - before.api) / d, (c.postgres - before.postgres) / d, (c.load - before.load) / d,
		(c.walBytes - before.walBytes) / int64(n), (c.storedBytes - before.storedBytes) / int64(n),
	}
}

// measure sends each request once.
func (r *rig) measure(ctx context.Context, service instance, requests [][]byte, wantStatus int) (measurement, error) {
	before, err := r.spent(ctx, service)
	if err != nil {
		return measurement{}, err
	}
	rate, err := sendAll(ctx, service, *writers, requests, wantStatus)
	if err != nil {
		return measurement{}, err
	}
	time.Sleep(600 * time.Millisecond) // for the public log to catch up, since its cost counts too
	after, err := r.spent(ctx, service)
	return measurement{rate, after.each(before, len(requests)), service.peakMiB()}, err
}

// compare submits the runs to the service, in turn with the other program if there is one, and returns its median rate.
// Each trial has a new database.
func (r *rig) compare(ctx context.Context, runs [][]byte) (float64, error) {
	var ours, theirs []measurement
	try := func(name, program string, into *[]measurement) error {
		service, err := r.startAfresh(ctx, program, noLimits)
		if err != nil {
			return err
		}
		m, err := r.submitAsFreshPlayers(ctx, service, runs, 0)
		if err != nil {
			return err
		}
		*into = append(*into, m)
		fmt.Printf("%s %v\n", name, m)
		return r.reset(ctx) // which also makes a checkpoint
	}
	for range *trials {
		if *against != "" {
			if err := try("other:", *against, &theirs); err != nil {
				return 0, err
			}
		}
		if err := try("this: ", r.api, &ours); err != nil {
			return 0, err
		}
	}

	rate := func(m measurement) float64 { return m.rate }
	summarise("a second", rate, ours, theirs)
	summarise("bytes stored", func(m measurement) float64 { return float64(m.storedBytes) }, ours, theirs)
	summarise("bytes of WAL", func(m measurement) float64 { return float64(m.walBytes) }, ours, theirs)
	return median(xslices.Map(ours, rate)), nil
}

// summarise prints one figure of all trials, with its ratio to the other program's in the same trials.
func summarise(unit string, figure func(measurement) float64, ours, theirs []measurement) {
	fmt.Printf("%s %s", spread("%.0f", xslices.Map(ours, figure)), unit)
	if theirs != nil {
		ratios := make([]float64, len(ours))
		for i := range ours {
			ratios[i] = figure(ours[i]) / figure(theirs[i])
		}
		fmt.Printf(", which is %s times the other program's", spread("%.2f", ratios))
	}
	fmt.Println()
}

// spread writes the median of some values, and their range.
func spread(format string, values []float64) string {
	return fmt.Sprintf(format+" ("+format+" to "+format+")", median(values), slices.Min(values), slices.Max(values))
}

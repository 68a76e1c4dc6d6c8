package main

import (
	"context"
	"fmt"
	"os"
	"time"

	"github.com/snakeproof/snakeproof/internal/testkit/proctest"
)

// measurement is a rate of requests, and what each one cost.
type measurement struct {
	rate float64
	cost
	peakMiB int
}

// cost is processor time and write-ahead log.
type cost struct {
	api, postgres, load time.Duration
	walBytes            int64
}

func (m measurement) String() string {
	return fmt.Sprintf("%.0f/s; for each, %d µs of CPU in api, %d in Postgres and %d in the load, and %.1f kB of WAL; api peaks at %d MiB",
		m.rate, m.api.Microseconds(), m.postgres.Microseconds(), m.load.Microseconds(), float64(m.walBytes)/1000, m.peakMiB)
}

// spent is the cost of all that has happened so far.
func (r *rig) spent(ctx context.Context, service instance) (c cost, err error) {
	postmaster, err := proctest.Postmaster(r.dataDir())
	if err != nil {
		return c, err
	}
	c.walBytes, err = queryNumber(ctx, service.database, `SELECT (pg_current_wal_insert_lsn() - '0/0')::bigint`)
	c.api, c.postgres, c.load = proctest.CPUTime(service.PID()), proctest.CPUTime(postmaster), proctest.StatusOf(os.Getpid()).CPU
	return c, err
}

// each shares the cost since before among n.
func (c cost) each(before cost, n int) cost {
	d := time.Duration(n)
	return cost{(c.api - before.api) / d, (c.postgres - before.postgres) / d, (c.load - before.load) / d, (c.walBytes - before.walBytes) / int64(n)}
}

// measure sends each request once.
func (r *rig) measure(ctx context.Context, service instance, requests [][]byte, wantStatus int) (measurement, error) {
	before, err := r.spent(ctx, service)
	if err != nil {
		return measurement{}, err
	}
	rate, err := sendAll(ctx, service, requests, wantStatus)
	if err != nil {
		return measurement{}, err
	}
	after, err := r.spent(ctx, service)
	return measurement{rate, after.each(before, len(requests)), peakMiB(service.PID())}, err
}

// againstRelease measures the first release and the present service in turn, each on a new database, and returns our median rate.
func (r *rig) againstRelease(ctx context.Context, work func(instance) (measurement, error)) (float64, error) {
	release, err := r.release()
	if err != nil {
		return 0, err
	}
	var rates, wal [2][]float64
	for trial := range *trials {
		for i, program := range []string{release, r.api} {
			service, err := r.startAfresh(ctx, program, noLimits)
			if err != nil {
				return 0, err
			}
			m, err := work(service)
			service.Kill()
			if err == nil {
				err = r.dropDatabases(ctx) // which also makes a checkpoint
			}
			if err != nil {
				return 0, err
			}
			fmt.Printf("trial %d, %s %v\n", trial+1, []string{"release:", "now:    "}[i], m)
			rates[i], wal[i] = append(rates[i], m.rate), append(wal[i], float64(m.walBytes))
		}
	}
	fmt.Printf("median: %.0f/s against the release's %.0f/s: %.2f times its rate, and %.2f times its WAL\n",
		median(rates[1]), median(rates[0]), median(rates[1])/median(rates[0]), median(wal[1])/median(wal[0]))
	return median(rates[1]), nil
}

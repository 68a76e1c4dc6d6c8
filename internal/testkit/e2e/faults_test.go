//go:build linux

package e2e

import (
	"fmt"
	"syscall"
	"testing"

	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
)

func TestFaultServiceKilled(t *testing.T) {
	t.Parallel()
	s := startPrivate(t)
	endure(s, serviceDies, func(tr *traffic) {
		s.kill()
		tr.awaitErrors()
		s.start()
	})
}

func TestFaultPostgresKilled(t *testing.T) {
	t.Parallel()
	s := startPrivate(t)
	endure(s, serviceLives, func(*traffic) {
		// Frozen first, no process gets to tidy up after another.
		family := freeze(t, s.dataDir)
		signal(family, syscall.SIGKILL)
	})
}

func TestFaultConnectionsCut(t *testing.T) {
	t.Parallel()
	databaseURL := pgtest.New(t)
	s := newService(t, "DATABASE_URL="+databaseURL).start()
	endure(s, serviceLives, func(tr *traffic) {
		// A cut that lands on idle connections may pass unnoticed, so cut until one does not.
		before := tr.seen().errors
		tr.await("a cut to interrupt a request", func(now tally) bool {
			sql(t, databaseURL, `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
				WHERE datname = current_database() AND pid <> pg_backend_pid()`)
			return now.errors > before
		})
	})
}

func TestFaultPostgresFrozen(t *testing.T) {
	t.Parallel()
	s := startPrivate(t)
	endure(s, serviceLives, func(tr *traffic) {
		family := freeze(t, s.dataDir)
		defer signal(family, syscall.SIGCONT)
		tr.awaitErrors()
	})
}

func TestFaultKilledInMigration(t *testing.T) {
	t.Parallel()
	var total tally
	for round := range rounds(t, 1) {
		t.Run(fmt.Sprint(round), func(t *testing.T) {
			databaseURL := pgtest.Empty(t)
			g := newGate(t, databaseURL, eachDDL)
			g.closeAt(1 + (9+7*round)%80)

			s := newService(t, "DATABASE_URL="+databaseURL)
			s.launch()
			await(t, "the middle of a migration", g.reached)
			s.kill()
			tr := startTraffic(s, serviceDies)
			tr.awaitErrors()
			// Postgres either drops the orphaned migration, or finishes it while the next start waits.
			if round%2 == 0 {
				g.abort()
			}
			s.launch()
			g.open()
			s.awaitReady()
			tr.awaitRecovery()
			total = total.plus(tr.finish())
		})
	}
	total.report(t)
}

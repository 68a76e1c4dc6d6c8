//go:build linux

package e2e

import (
	"fmt"
	"syscall"
	"testing"

	"github.com/snakeproof/snakeproof/internal/pgtest"
)

func TestFaultServiceKilled(t *testing.T) {
	t.Parallel()
	s := newService(t).start()
	endure(s, serviceDies, func(tr *traffic) {
		s.kill()
		tr.awaitErrors()
		s.start()
	})
}

func TestFaultPostgresKilled(t *testing.T) {
	t.Parallel()
	s := newService(t).start()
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
	s := newService(t).start()
	endure(s, serviceLives, func(tr *traffic) {
		family := freeze(t, s.dataDir)
		defer signal(family, syscall.SIGCONT)
		tr.awaitErrors()
	})
}

// gateOnDDL makes the session that completes the nth change of the schema wait for advisory lock 1.
const gateOnDDL = `
	CREATE SCHEMA gate;
	CREATE SEQUENCE gate.changes;
	CREATE FUNCTION gate.wait() RETURNS event_trigger LANGUAGE plpgsql AS $$ BEGIN
		IF nextval('gate.changes') = %d THEN PERFORM pg_advisory_xact_lock(1); END IF;
	END $$;
	CREATE EVENT TRIGGER gate ON ddl_command_end EXECUTE FUNCTION gate.wait()`

func TestFaultKilledInMigration(t *testing.T) {
	t.Parallel()
	var total tally
	for round := range *rounds {
		t.Run(fmt.Sprint(round), func(t *testing.T) {
			databaseURL := pgtest.Empty(t)
			sql(t, databaseURL, fmt.Sprintf(gateOnDDL, 1+(9+7*round)%20))
			gate := connect(t, databaseURL)
			must(gate.Exec(t.Context(), "SELECT pg_advisory_lock(1)"))(t)

			s := newService(t, "DATABASE_URL="+databaseURL)
			s.launch()
			awaitSQL(t, databaseURL, "EXISTS (SELECT"+lockWaiters+")")
			s.kill()
			tr := startTraffic(s, serviceDies)
			tr.awaitErrors()
			// Postgres either drops the orphaned migration, or finishes it while the next start waits.
			if round%2 == 0 {
				sql(t, databaseURL, "SELECT pg_terminate_backend(pid)"+lockWaiters)
			}
			s.launch()
			check(t, gate.Close(t.Context()))
			s.awaitReady()
			tr.awaitProgress()
			total = total.plus(tr.finish())
		})
	}
	total.report(t)
}

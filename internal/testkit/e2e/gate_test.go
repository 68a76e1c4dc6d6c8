//go:build linux

package e2e

import (
	"fmt"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/internal/testkit"
)

const createGate = `
	CREATE SCHEMA gate;
	CREATE SEQUENCE gate.steps START 1 MINVALUE -1000000;
	CREATE FUNCTION gate.pass() RETURNS void LANGUAGE plpgsql AS $$ BEGIN
		IF nextval('gate.steps') = 0 THEN PERFORM pg_advisory_xact_lock(1); END IF;
	END $$;
	CREATE FUNCTION gate.on_ddl() RETURNS event_trigger LANGUAGE plpgsql AS $$ BEGIN PERFORM gate.pass(); END $$;
	CREATE FUNCTION gate.on_change() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN PERFORM gate.pass(); RETURN NULL; END $$;
	CREATE FUNCTION gate.on_first_change() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
		IF current_setting('gate.passed', true) IS DISTINCT FROM 'yes' THEN
			PERFORM set_config('gate.passed', 'yes', true), gate.pass();
		END IF;
		RETURN NULL;
	END $$;`

// eachDDL makes a step of each change to the schema.
const eachDDL = `CREATE EVENT TRIGGER gate ON ddl_command_end EXECUTE FUNCTION gate.on_ddl()`

const atTheGate = lockWaiters + `
	AND pid IN (SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND classid = 0 AND objid = 1)`

// gate stops a transaction at a chosen step, so that a test can kill the service just there.
type gate struct {
	t    *testing.T
	conn *pgx.Conn
}

// newGate returns an open gate. triggers say what a step is.
func newGate(t *testing.T, databaseURL, triggers string) gate {
	t.Helper()
	g := gate{t, connect(t, databaseURL)}
	g.exec(createGate + triggers)
	return g
}

func (g gate) exec(statements string) {
	g.t.Helper()
	testkit.Must(g.conn.Exec(patiently(g.t), statements))(g.t)
}

// closeAt stops the nth step from now.
func (g gate) closeAt(n int) {
	g.t.Helper()
	g.exec(fmt.Sprintf(`SELECT pg_advisory_lock(1), setval('gate.steps', %d)`, -n))
}

func (g gate) open() {
	g.t.Helper()
	g.exec(`SELECT pg_advisory_unlock(1)`)
}

func (g gate) reached() (waiting bool) {
	g.t.Helper()
	check(g.t, g.conn.QueryRow(g.t.Context(), `SELECT EXISTS (SELECT`+atTheGate+`)`).Scan(&waiting))
	return waiting
}

// abort ends the transaction that waits. Otherwise, Postgres goes on with what it has been sent, although the
// sender is dead.
func (g gate) abort() {
	g.t.Helper()
	g.exec(`SELECT pg_terminate_backend(pid)` + atTheGate)
	await(g.t, "the transaction to end", func() bool { return !g.reached() })
}

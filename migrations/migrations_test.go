package migrations_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/jackc/pgx/v5"
	"golang.org/x/sync/errgroup"

	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
	"github.com/snakeproof/snakeproof/migrations"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

// gate is a statement that waits while the test holds advisory lock 1.
const gate = "SELECT pg_advisory_xact_lock(1);"

// steps makes migrations of sql, after one that creates the table in which they leave their traces,
// and the table by which a schema is known to be Snakeproof's.
func steps(sql ...string) fstest.MapFS {
	files := fstest.MapFS{}
	const first = "CREATE TABLE trace (n serial, step text); CREATE TABLE receipt_keys ()"
	for i, text := range append([]string{first}, sql...) {
		files[fmt.Sprintf("%04d_step.up.sql", i+1)] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

func trace(step string) string { return "INSERT INTO trace (step) VALUES ('" + step + "');" }

type database struct {
	*testing.T

	url  string
	conn *pgx.Conn
}

func emptyDatabase(t *testing.T) database {
	t.Helper()
	t.Parallel()
	url := pgtest.Empty(t)
	conn, err := pgx.Connect(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close(context.Background()) })
	return database{t, url, conn}
}

func (db database) value(expression string) (value string) {
	db.Helper()
	if err := db.conn.QueryRow(db.Context(), "SELECT coalesce(("+expression+")::text, '')").Scan(&value); err != nil {
		db.Fatal(err)
	}
	return value
}

func (db database) exec(statements string) {
	db.Helper()
	if _, err := db.conn.Exec(db.Context(), statements); err != nil {
		db.Fatal(err)
	}
}

func (db database) apply(files fstest.MapFS) {
	db.Helper()
	if err := migrations.ApplyFiles(db.Context(), db.url, files); err != nil {
		db.Fatal(err)
	}
}

func (db database) begin(ctx context.Context, files fstest.MapFS) <-chan error {
	done := make(chan error, 1)
	go func() { done <- migrations.ApplyFiles(ctx, db.url, files) }()
	return done
}

const waiters = " FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"

func (db database) awaitWaiters(n int) {
	db.Helper()
	deadline := time.Now().Add(time.Minute)
	for ; db.value("SELECT count(*)"+waiters) != fmt.Sprint(n); time.Sleep(10 * time.Millisecond) {
		db.exec("SELECT pg_stat_clear_snapshot()") // a transaction would go on seeing the same sessions
		if time.Now().After(deadline) {
			db.Fatalf("%d sessions never waited for a lock", n)
		}
	}
}

func (db database) wantState(want string) {
	db.Helper()
	got := db.value(`SELECT concat_ws(' ', version, dirty, (SELECT string_agg(step, '' ORDER BY n) FROM trace))
		FROM schema_migrations`)
	if got != want {
		db.Errorf("version, dirty flag and trace are %q, want %q", got, want)
	}
}

// golang-migrate skips a misnamed file in silence.
func TestFilesAreNumberedInTurnAndFitOneTransaction(t *testing.T) {
	entries, err := migrations.Files.ReadDir(".")
	if err != nil {
		t.Fatal(err)
	}
	ownTransaction := regexp.MustCompile(`(?i)\b(BEGIN|COMMIT)\s*;|\bCONCURRENTLY\b`)
	for i, entry := range entries {
		if want := regexp.MustCompile(fmt.Sprintf(`^%04d_\w+\.up\.sql$`, i+1)); !want.MatchString(entry.Name()) {
			t.Errorf("%s does not match %s", entry.Name(), want)
		}
		if sql, err := migrations.Files.ReadFile(entry.Name()); err != nil || ownTransaction.Match(sql) {
			t.Errorf("%s holds %q (%v)", entry.Name(), ownTransaction.Find(sql), err)
		}
	}
}

func TestApplyTwice(t *testing.T) {
	db := emptyDatabase(t)
	for range 2 {
		if err := migrations.Apply(t.Context(), db.url); err != nil {
			t.Fatal(err)
		}
	}
	if got := db.value("SELECT version FROM schema_migrations WHERE NOT dirty"); got != fmt.Sprint(migrations.Version) {
		t.Errorf("version %s after %d migrations", got, migrations.Version)
	}
}

func TestInstancesAtOnceApplyEachStepOnce(t *testing.T) {
	db := emptyDatabase(t)
	files := steps(trace("a"), trace("b")+" -- a last line with no end")
	var instances errgroup.Group
	for range 8 {
		instances.Go(func() error { return migrations.ApplyFiles(t.Context(), db.url, files) })
	}
	if err := instances.Wait(); err != nil {
		t.Fatal(err)
	}
	db.wantState("3 f ab")
}

func TestKillLeavesNothingToRepair(t *testing.T) {
	// The trigger stops a migration after all of its own SQL, as it records its version.
	const gateOnRecord = `CREATE FUNCTION gate() RETURNS trigger LANGUAGE plpgsql
		AS $$ BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NEW; END $$;
		CREATE TRIGGER gate AFTER INSERT ON schema_migrations FOR EACH ROW WHEN (NEW.version = 3) EXECUTE FUNCTION gate();`
	for point, files := range map[string]fstest.MapFS{
		"before the SQL": steps(trace("a"), gate+trace("b"), trace("c")),
		"after the SQL":  steps(trace("a"), trace("b")+gate, trace("c")),
		"at the record":  steps(trace("a")+gateOnRecord, trace("b"), trace("c")),
	} {
		// When only the client dies, Postgres may still finish the migration behind its back.
		for _, victim := range []string{"client", "backend"} {
			t.Run(victim+" "+point, func(t *testing.T) {
				db := emptyDatabase(t)
				db.value("pg_advisory_lock(1)")
				ctx, hangUp := context.WithCancel(t.Context())
				defer hangUp()
				done := db.begin(ctx, files)
				db.awaitWaiters(1)
				if victim == "client" {
					hangUp()
				} else {
					db.value("SELECT pg_terminate_backend(pid)" + waiters)
				}
				if err := <-done; err == nil {
					t.Fatal("an interrupted migration reported success")
				}
				db.wantState("2 f a")
				db.value("pg_advisory_unlock(1)")
				db.apply(files)
				db.wantState("4 f abc")
			})
		}
	}
}

func TestWaitingForAnotherInstanceHonoursTheContext(t *testing.T) {
	db := emptyDatabase(t)
	files := steps(gate + trace("a"))
	db.value("pg_advisory_lock(1)")
	first := db.begin(t.Context(), files)
	db.awaitWaiters(1)
	ctx, cancel := context.WithCancel(t.Context())
	second := db.begin(ctx, files)
	db.awaitWaiters(2)
	cancel()
	if err := <-second; !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
	db.value("pg_advisory_unlock(1)")
	if err := <-first; err != nil {
		t.Fatal(err)
	}
	db.wantState("2 f a")
}

func TestFailedMigrationIsNamedAndCanBeRetried(t *testing.T) {
	db := emptyDatabase(t)
	err := <-db.begin(t.Context(), steps(trace("a")+"\nSELECT venom;"))
	if err == nil || !strings.Contains(err.Error(), `migration 2, line 2: ERROR: column "venom" does not exist`) {
		t.Errorf("got %v, want the place and the cause", err)
	}
	db.apply(steps(trace("a")))
	db.wantState("2 f a")
}

func TestAMigrationWaitsForTheWritesInProgress(t *testing.T) {
	db := emptyDatabase(t)
	db.apply(steps())
	db.exec("BEGIN; LOCK schema_migrations IN ROW SHARE MODE")
	done := db.begin(t.Context(), steps(trace("b")))
	db.awaitWaiters(1)
	db.exec(trace("a") + "COMMIT")
	if err := <-done; err != nil {
		t.Fatal(err)
	}
	db.wantState("2 f ab")
}

func TestAMigrationThatLosesADeadlockIsTriedAgain(t *testing.T) {
	db := emptyDatabase(t)
	db.apply(steps("CREATE SEQUENCE tries", trace("a")+
		"DO $$ BEGIN IF nextval('tries') < 3 THEN RAISE deadlock_detected; END IF; END $$"))
	db.wantState("3 f a")
}

func TestLaterSchemaIsRefused(t *testing.T) {
	db := emptyDatabase(t)
	db.apply(steps(trace("a")))
	err := <-db.begin(t.Context(), steps())
	if err == nil || !strings.Contains(err.Error(), "version 2, is from a later release") {
		t.Errorf("got %v, want a refusal", err)
	}
	db.wantState("2 f a")
}

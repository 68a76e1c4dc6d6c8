package store_test

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/testkit/dbtest"
	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

func TestAWriteThatFailsInAnyWayLeavesNothing(t *testing.T) {
	t.Parallel()
	db := dbtest.Open(t)
	for name, end := range map[string]func(*store.Tx) error{
		"a refusal with statements queued": func(*store.Tx) error { return model.Refuse(model.Conflict, "no") },
		"a refusal after they were sent": func(tx *store.Tx) error {
			_ = tx.Flush()
			return model.Refuse(model.Conflict, "no")
		},
		"a queued statement that fails": func(tx *store.Tx) error {
			tx.Queue(`SELECT 1 / (random() * 0)::int`)
			return nil
		},
		"a failure that goes unheeded": func(tx *store.Tx) error {
			_, _ = tx.Exec(`SELECT 1 / (random() * 0)::int`)
			return nil
		},
	} {
		err := db.Writes.Write(t.Context(), func(tx *store.Tx) error {
			tx.Queue(`INSERT INTO secrets VALUES ('a', '')`)
			return end(tx)
		})
		var stored int
		lookup := db.Reads.Lookup(t.Context(), `SELECT count(*) FROM secrets`, nil, &stored)
		if err == nil || lookup != nil || stored != 0 {
			t.Errorf("%s: got %v, and then %d rows, %v", name, err, stored, lookup)
		}
	}
}

func TestAnOutdatedInstanceNeitherWritesNorIsReady(t *testing.T) {
	t.Parallel()
	db := dbtest.Open(t)
	if err := db.Ready(t.Context()); err != nil {
		t.Fatal(err)
	}
	dbtest.Write(t, db, func(tx *store.Tx) { tx.Queue(`UPDATE schema_migrations SET version = version + 1`) })

	written := db.Writes.Write(t.Context(), func(tx *store.Tx) error {
		tx.Queue(`INSERT INTO secrets VALUES ('a', '')`)
		return nil
	})
	for what, err := range map[string]error{"a write": written, "readiness": db.Ready(t.Context())} {
		if refusal, _ := errors.AsType[*model.Error](err); model.CodeOf(err) != model.Unavailable ||
			!strings.Contains(refusal.Cause.Error(), "a later release") {
			t.Errorf("%s: got %v", what, err)
		}
	}
}

func TestADeadlineIsAnOutageAndNotAFault(t *testing.T) {
	t.Parallel()
	db := dbtest.Open(t)
	store.Shorten(db.Writes)
	for name, work := range map[string]func(*store.Tx) error{
		"in a statement": func(tx *store.Tx) error {
			tx.Queue(`SELECT pg_sleep(5)`)
			return nil
		},
		"between two": func(tx *store.Tx) error {
			_ = tx.Flush()
			<-store.Deadline(tx)
			return nil
		},
	} {
		if err := db.Writes.Write(t.Context(), work); model.CodeOf(err) != model.Unavailable {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

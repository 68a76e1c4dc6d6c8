// Package dbtest gives the tests of a storage package a [store.DB] on a database of their own.
package dbtest

import (
	"log/slog"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
)

// Open returns a migrated database that is dropped when the test ends.
func Open(tb testing.TB) *store.DB {
	tb.Helper()
	config := store.Config{URL: pgtest.New(tb), Now: time.Now, Log: slog.New(slog.DiscardHandler)}
	db, err := store.Open(tb.Context(), config)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(db.Close)
	return db
}

// Write runs work in a transaction, and fails the test unless that commits.
func Write(tb testing.TB, db *store.DB, work func(*store.Tx)) {
	tb.Helper()
	err := db.Writes.Write(tb.Context(), func(tx *store.Tx) error {
		work(tx)
		return nil
	})
	if err != nil {
		tb.Fatal(err)
	}
}

// Package dbtest gives the tests of a storage package a [database.DB] on a database of their own.
package dbtest

import (
	"log/slog"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/internal/database"
	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
)

// Open returns a migrated database that is dropped when the test ends.
func Open(tb testing.TB) *database.DB {
	tb.Helper()
	db, err := database.Open(tb.Context(), database.Config{URL: pgtest.New(tb), Now: time.Now, Log: slog.New(slog.DiscardHandler)})
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(db.Close)
	return db
}

// Write runs work in a transaction, and fails the test unless that commits.
func Write(tb testing.TB, db *database.DB, work func(*database.Tx)) {
	tb.Helper()
	err := db.Writes.Write(tb.Context(), func(tx *database.Tx) error {
		work(tx)
		return nil
	})
	if err != nil {
		tb.Fatal(err)
	}
}

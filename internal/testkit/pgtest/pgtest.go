// Package pgtest gives each test a real Postgres database of its own.
//
// The databases are made on the server at TEST_DATABASE_URL, whose user must be
// a superuser, or else on a private server that starts when first needed.
package pgtest

import (
	"context"
	"fmt"
	"os"
	"runtime/debug"
	"strings"
	"testing"
)

// shared is the server of this test binary, or nil outside Main.
var shared *server

// Main runs a package's tests and then removes all that they made here:
//
//	func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }
func Main(m *testing.M) int {
	debug.SetGCPercent(400) // A test's heap is small, so at the usual pace it is collected all the time.
	shared = newServer(os.Getenv("TEST_DATABASE_URL"))
	code := m.Run()
	if err := shared.close(); err != nil {
		fmt.Fprintln(os.Stderr, "pgtest:", err)
		return max(code, 1)
	}
	return code
}

// New returns the URL of a migrated database that is dropped when the test ends.
func New(tb testing.TB) string {
	tb.Helper()
	template, err := running(tb).template()
	if err != nil {
		tb.Fatalf("pgtest: %v", err)
	}
	return patient(copyOf(tb, template))
}

// patient gives connections a minute, since on a busy machine they can take longer than the service's default allows.
func patient(databaseURL string) string {
	if strings.Contains(databaseURL, "?") {
		return databaseURL + "&connect_timeout=60"
	}
	return databaseURL + "?connect_timeout=60"
}

// Empty is like [New], but the database is not migrated, and the URL sets no time limit for connecting.
func Empty(tb testing.TB) string {
	tb.Helper()
	return copyOf(tb, emptyTemplate)
}

func copyOf(tb testing.TB, template string) string {
	tb.Helper()
	s := running(tb)
	db, err := s.create(tb.Context(), template)
	if err != nil {
		tb.Fatalf("pgtest: %v", err)
	}
	tb.Cleanup(func() {
		if err := s.drop(context.Background(), db.name); err != nil {
			tb.Errorf("pgtest: %v", err)
		}
	})
	return db.url
}

func running(tb testing.TB) *server {
	tb.Helper()
	if shared == nil {
		tb.Fatal("pgtest: the package's TestMain must call pgtest.Main")
	}
	return shared
}

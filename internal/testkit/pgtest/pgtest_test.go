package pgtest

import (
	"os"
	"testing"

	"github.com/jackc/pgx/v5"
)

func TestMain(m *testing.M) { os.Exit(Main(m)) }

func holds(t *testing.T, databaseURL, condition string) bool {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), databaseURL)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(t.Context())
	var answer bool
	if err := conn.QueryRow(t.Context(), "SELECT "+condition).Scan(&answer); err != nil {
		t.Fatal(err)
	}
	return answer
}

func TestOnlyNewIsMigrated(t *testing.T) {
	const migrated = "to_regclass('schema_migrations') IS NOT NULL"
	if !holds(t, New(t), migrated) {
		t.Error("New's database is not migrated")
	}
	if holds(t, Empty(t), migrated) {
		t.Error("Empty's database is migrated")
	}
}

func TestDatabasesArePrivate(t *testing.T) {
	first, second := New(t), New(t)
	holds(t, first, "lo_create(7) = 7")
	if holds(t, second, "EXISTS (SELECT FROM pg_largeobject_metadata)") {
		t.Error("a write to one database shows in another")
	}
}

func TestDatabaseIsDroppedDespiteOpenConnections(t *testing.T) {
	var conn *pgx.Conn
	t.Run("leaky", func(t *testing.T) {
		var err error
		if conn, err = pgx.Connect(t.Context(), New(t)); err != nil {
			t.Fatal(err)
		}
	})
	defer conn.Close(t.Context())
	if holds(t, Empty(t), exists(conn.Config().Database)) {
		t.Error("the database outlived its test")
	}
}

func TestGivenServerIsLeftAsFound(t *testing.T) {
	given := Empty(t)
	s := newServer(given)
	template, err := s.template()
	if err != nil {
		t.Fatal(err)
	}
	if !holds(t, given, exists(template)) {
		t.Fatal("the template is not on the given server")
	}
	if err := s.close(); err != nil {
		t.Fatal(err)
	}
	if holds(t, given, exists(template)) {
		t.Error("the template was left behind")
	}
}

func exists(database string) string {
	return "EXISTS (SELECT FROM pg_database WHERE datname = '" + database + "')"
}

func BenchmarkNew(b *testing.B) {
	New(b)
	for b.Loop() {
		New(b)
	}
}

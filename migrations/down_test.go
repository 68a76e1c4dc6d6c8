package migrations_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/golang-migrate/migrate/v4"
	_ "github.com/golang-migrate/migrate/v4/source/file"

	"github.com/snakeproof/snakeproof/migrations"
)

// stock is what the migrate command runs when it is pointed at this folder.
func (db database) stock() *migrate.Migrate {
	db.Helper()
	_, address, _ := strings.Cut(db.url, "://")
	m, err := migrate.New("file://.", "pgx5://"+address)
	if err != nil {
		db.Fatal(err)
	}
	db.Cleanup(func() { _, _ = m.Close() })
	return m
}

func TestStockMigrateGoesUpButNeverDown(t *testing.T) {
	db := emptyDatabase(t)
	entries, _ := migrations.Files.ReadDir(".")
	for i := range entries {
		if err := db.stock().Steps(1); err != nil {
			t.Fatal(err)
		}
		for command, run := range map[string]func(*migrate.Migrate) error{
			"down 1":    func(m *migrate.Migrate) error { return m.Steps(-1) },
			"down -all": (*migrate.Migrate).Down,
		} {
			m := db.stock()
			if err := run(m); err == nil || !strings.Contains(err.Error(), "cannot be undone") {
				t.Errorf("%s at version %d: got %v, want a refusal", command, i+1, err)
			}
			_, _ = m.Close()
			got := db.value("SELECT concat_ws(' ', version, dirty) FROM schema_migrations")
			if want := fmt.Sprint(i+1, " f"); got != want {
				t.Fatalf("after %s, the version and dirty flag are %q, want %q", command, got, want)
			}
		}
	}
	if err := migrations.Apply(t.Context(), db.url); err != nil {
		t.Error(err)
	}
}

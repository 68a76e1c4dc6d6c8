package migrations_test

import (
	"testing"

	"github.com/snakeproof/snakeproof/migrations"
)

func TestAMissingTableIsNamedAtStart(t *testing.T) {
	db := emptyDatabase(t)
	if err := migrations.Apply(t.Context(), db.url); err != nil {
		t.Fatal(err)
	}
	db.exec("DROP TABLE mark_records, journal")
	db.wantRefusal("lacks these tables: mark_records, journal")
}

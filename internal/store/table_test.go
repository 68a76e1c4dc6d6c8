package store_test

import (
	"reflect"
	"testing"

	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/testkit/dbtest"
)

func TestATableCarriesRowsNullsAndLists(t *testing.T) {
	t.Parallel()
	type row struct {
		place int
		name  string
		list  []int64
	}
	table := store.NewTable(
		store.Column("name text", func(r row) *string { return store.OrNull(r.name) }),
		store.ListColumn("list", func(r row) []int64 { return r.list }))
	got, err := store.Read(t.Context(), dbtest.Open(t).Reads, func(tx *store.Tx) ([]row, error) {
		return store.Rows(tx, func(r *row) []any { return []any{&r.place, &r.name, &r.list} },
			`SELECT place, coalesce(name, 'null'), list FROM `+table.SQL+` given`,
			table.Args([]row{{name: "adder", list: []int64{7, 5}}, {}, {name: "asp", list: []int64{3}}}))
	})
	want := []row{{1, "adder", []int64{7, 5}}, {2, "null", []int64{}}, {3, "asp", []int64{3}}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v and %v, want %v", got, err, want)
	}
}

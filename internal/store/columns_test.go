package store_test

import (
	"reflect"
	"testing"

	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/testkit/dbtest"
)

func TestUnnestPadsAndNumbersItsRows(t *testing.T) {
	t.Parallel()
	type row struct {
		place, number int
		name          string
	}
	got, err := store.Read(t.Context(), dbtest.Open(t).Reads, func(tx *store.Tx) ([]row, error) {
		return store.Rows(tx, func(r *row) []any { return []any{&r.place, &r.number, &r.name} },
			`SELECT place, number, coalesce(name, 'none') FROM `+store.Unnest("number bigint,\n name text, place")+` given`,
			[]int64{7, 5}, []string{"adder"})
	})
	if want := []row{{1, 7, "adder"}, {2, 5, "none"}}; err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v and %v, want %v", got, err, want)
	}
}

package store_test

import (
	"math"
	"reflect"
	"testing"

	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/testkit/dbtest"
)

func TestArraysComeBackAsTheyWereSent(t *testing.T) {
	t.Parallel()
	db := dbtest.Open(t)
	for kind, arrays := range map[string][]any{
		"bigint": {[]int64{math.MinInt64, -1, 0, math.MaxInt64}, []int64{}, []int64(nil)},
		"int":    {[]int32{math.MinInt32, -1, 0, math.MaxInt32}, []int32{}, []int32(nil)},
		"text":   {[]string{"", "NULL", `{"a", \}`, "蛇"}, []string{}, []string(nil)},
		"bytea":  {[][]byte{nil, {}, {0, 255}}, [][]byte{}, [][]byte(nil)},
	} {
		for _, sent := range arrays {
			got := reflect.New(reflect.TypeOf(sent))
			if err := db.Reads.Lookup(t.Context(), `SELECT $1::`+kind+`[]`, []any{sent}, got.Interface()); err != nil {
				t.Fatal(err)
			}
			if !reflect.DeepEqual(got.Elem().Interface(), sent) {
				t.Errorf("sent %#v, and got back %#v", sent, got.Elem())
			}
		}
	}
}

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

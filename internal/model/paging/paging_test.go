package paging

import (
	"math"
	"slices"
	"strconv"
	"testing"
)

const one, other List = 'e', 'r'

func TestACursorReadsBackOnlyInItsOwnList(t *testing.T) {
	place := []int64{0, -1, math.MaxInt64, math.MinInt64}
	cursor := one.Cursor(place...)
	if got, err := one.Parse(cursor); err != nil || !slices.Equal(got, place) {
		t.Errorf("got %v, %v", got, err)
	}
	for _, wrong := range []string{
		other.Cursor(place...), cursor + "=", cursor + "\n", cursor[:len(cursor)-2], one.Cursor(), "",
	} {
		if got, err := one.Parse(wrong); err == nil {
			t.Errorf("%q was read as %v", wrong, got)
		}
	}
}

func TestOnlyAnExtraItemGivesANextPage(t *testing.T) {
	if page := Cut(Request{Limit: 2}, []int{7, 8}, strconv.Itoa); len(page.Items) != 2 || page.Next != "" {
		t.Errorf("got %+v", page)
	}
	if page := Cut(Request{Limit: 2}, []int{7, 8, 9}, strconv.Itoa); len(page.Items) != 2 || page.Next != "8" {
		t.Errorf("got %+v", page)
	}
}

func FuzzCursor(f *testing.F) {
	f.Add(one.Cursor(12120000000000000, 1, 1<<30, 77))
	f.Add(one.Cursor(5))
	f.Fuzz(func(t *testing.T, cursor string) {
		if before, err := one.Before(Request{Cursor: cursor}); err == nil && cursor != "" && one.Cursor(before) != cursor {
			t.Errorf("%q was read as %d", cursor, before)
		}
	})
}

package leaderboards

import (
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/internal/fairplay/tickets"
	"github.com/snakeproof/snakeproof/internal/model/paging"
)

// A cursor may take a walk through "today" back to its own day, and never to another leaderboard.
func FuzzCursor(f *testing.F) {
	f.Add(list.Cursor(12120000000000000, backward, 1<<30, 77))
	f.Add(list.Cursor(12120010020261224, forward, 1<<30, 77))
	now := time.Date(2026, time.December, 25, 12, 0, 0, 0, time.UTC)
	f.Fuzz(func(t *testing.T, cursor string) {
		v, err := resolveTime(Query{Period: "today", Page: paging.Request{Cursor: cursor}}, &tickets.Dealer{}, now)
		if err != nil || cursor == "" {
			return
		}
		if _, err := Seek(v.leaderboard(), v.Page); err == nil {
			if place, _ := list.Parse(cursor); place[0]/1e10 != 1212001 {
				t.Errorf("%q is for leaderboard %d", cursor, place[0])
			}
		}
	})
}

package ledger

import (
	"math"
	"slices"
	"testing"

	"github.com/snakeproof/snakeproof/client"
)

func TestACursorReadsBackOnlyInItsOwnList(t *testing.T) {
	place := []int64{0, -1, math.MaxInt64, math.MinInt64}
	cursor := entryList.cursor(place...)
	if got, err := entryList.parse(cursor); err != nil || !slices.Equal(got, place) {
		t.Errorf("got %v, %v", got, err)
	}
	for _, wrong := range []client.Cursor{runList.cursor(place...), cursor + "=", cursor + "\n", cursor[:len(cursor)-2], entryList.cursor(), ""} {
		if got, err := entryList.parse(wrong); err == nil {
			t.Errorf("%q was read as %v", wrong, got)
		}
	}
}

func FuzzCursor(f *testing.F) {
	f.Add(string(entryList.cursor(12120000000000000, backward, 1<<30, 77)))
	f.Add(string(entryList.cursor(12120010020261224, forward, 1<<30, 77)))
	f.Add(string(runList.cursor(5)))
	l := &Ledger{config: Config{Boards: testBoards, Now: testNow}}
	f.Fuzz(func(t *testing.T, text string) {
		cursor := client.Cursor(text)
		if p, err := runList.newestFirst(client.Page{Cursor: cursor}); err == nil && text != "" && runList.cursor(p.before) != cursor {
			t.Errorf("%q was read as %+v", text, p)
		}
		q := client.LeaderboardQuery{Period: "today", Cursor: cursor}
		v, err := l.viewOf(testBoards[0], q)
		if err != nil {
			t.Fatal(err)
		}
		if v.begunBeforeMidnight(q) == "2026-12-25" {
			t.Errorf("%q is today's, yet taken for an earlier day's", text)
		}
		if _, err := v.pageAtCursor(q); err == nil && text != "" {
			if place, _ := entryList.parse(cursor); place[0] != 12120010020261225 {
				t.Errorf("%q is for leaderboard %d", text, place[0])
			}
		}
	})
}

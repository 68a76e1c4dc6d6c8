package leaderboards_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/client"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

// recordsOf reads a record at a time, and says how long each stood.
func recordsOf(s Instance, q Query) (records []string) {
	s.T.Helper()
	for q.Limit = 1; ; {
		page := Try(s.Client.Records(s.Ctx, Small, q)).Must(s.T)
		for _, r := range page.Records {
			stood := "stands"
			if r.BeatenAt != nil {
				stood = r.BeatenAt.Sub(r.SetAt).String()
			}
			records = append(records, fmt.Sprint(r.Player.Name, " ", stood))
		}
		if q.Cursor = page.NextCursor; q.Cursor == "" {
			return records
		}
	}
}

func TestRecordsAreTheRunsThatLedAndStillCount(t *testing.T) {
	s := Start(t)
	players, runs := map[string]Player{}, map[string]string{}
	for _, next := range []struct {
		name   string
		apples int
	}{{"first", 2}, {"tied", 2}, {"lower", 1}, {"second", 3}, {"cheat", 6}, {"eclipsed", 4}} {
		p, run := s.Entrant(next.name, Eat(next.apples))
		players[next.name], runs[next.name] = p, run.ID
		s.Clock.Advance(time.Hour)
	}
	Equal(t, "the records", recordsOf(s, Query{}), []string{"cheat stands", "second 1h0m0s", "first 3h0m0s"})
	Equal(t, "the live records", recordsOf(s, Query{Live: true}), nil)

	s.SetStatus(runs["cheat"], client.Disqualified)
	Equal(t, "without the cheat", recordsOf(s, Query{}), []string{"eclipsed stands", "second 3h0m0s", "first 3h0m0s"})
	s.Change(players["second"], client.PlayerChange{Banned: new(true)})
	Equal(t, "after a ban", recordsOf(s, Query{}), []string{"eclipsed stands", "first 6h0m0s"})

	Try(s.Admin().StartSeason(s.Ctx, "12x12")).Must(t)
	Equal(t, "in a new season", recordsOf(s, Query{}), nil)
	Equal(t, "in the old one", len(recordsOf(s, Query{Season: 1})), 2)
}

package fromlog

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/remote"
	"github.com/snakeproof/snakeproof/engine"
)

// scope is the whole leaderboard behind a view: the rules on which runs it may hold.
type scope struct {
	mode  client.ModeName
	board engine.Board
	// query has dates in place of "today" and "this-week", so that midnight changes nothing.
	query client.LeaderboardQuery
	game  uint32 // the only one that counts, or 0
}

// scopeOf asks the service what a view leaves open: its season, its division, its dates and its daily deal.
func scopeOf(ctx context.Context, view remote.Leaderboard) (scope, error) {
	shown, err := view.Fetch(ctx)
	if err != nil {
		return scope{}, err
	}
	q := view.Query
	q.Cursor, q.Players, q.Limit = "", nil, pageSize
	if q.Division == "" && view.PlayerID != "" {
		q.Division = shown.Division
	}
	q.Division, q.Season = cmp.Or(q.Division, client.Human), cmp.Or(q.Season, shown.Season)
	switch {
	case q.Period == "today", q.Period == "this-week":
		q.Period = cmp.Or(shown.Period, q.Period)
	case q.Period == "all":
		q.Period = ""
	case q.Daily == "today":
		q.Daily = cmp.Or(shown.Daily, q.Daily)
	}

	s := scope{mode: client.ModeName(cmp.Or(shown.Mode, view.Mode.String())), board: shown.Board, query: q, game: q.Game}
	if q.Daily != "" && shown.Total > 0 { // a day to come has no deal yet
		var mode client.Mode
		mode, err = view.Service.Mode(ctx, s.mode.String(), q.Daily)
		s.game = mode.DailyGame
	}
	return s, err
}

func (s scope) String() string {
	words := []string{s.mode.String(), string(s.query.Division) + " division"}
	if s.query.Season > 1 {
		words = append(words, fmt.Sprint("season ", s.query.Season))
	}
	switch {
	case s.query.Daily != "":
		words = append(words, "daily deal of "+s.query.Daily)
	case s.query.Game != 0:
		words = append(words, fmt.Sprint("game ", s.query.Game))
	default:
		words = append(words, cmp.Or(s.query.Period, "all time"))
	}
	if s.query.Refereed {
		words = append(words, "refereed runs")
	} else if s.query.Live {
		words = append(words, "live runs")
	}
	return strings.Join(words, ", ")
}

// within reports whether t lies in a UTC day or an ISO week.
func within(period string, t time.Time) bool {
	year, week := t.UTC().ISOWeek()
	return period == t.UTC().Format(time.DateOnly) || period == fmt.Sprintf("%04d-W%02d", year, week)
}

// timestamp writes a time as the API does.
func timestamp(t time.Time) string { return t.UTC().Format(time.RFC3339Nano) }

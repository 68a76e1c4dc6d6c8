// Package leaderboards keeps each player's best run on every leaderboard, with the counts that give its rank at
// once, and reads them back as pages.
package leaderboards

import (
	"cmp"
	"time"

	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/modes"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/fairplay/tickets"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/paging"
)

// Query chooses one of a mode's leaderboards, and a part of it.
type Query struct {
	Mode string
	// Season is 0 for the current one.
	Season   int
	Division model.Division
	Tier     Tier
	// Period, Game and Daily exclude one another.
	Period string
	Game   uint32
	Daily  string

	Page paging.Request
	// Players, unless it is nil, asks for the entries of these players alone.
	Players []string
}

// View is the leaderboard that a query chose. Its Period and Daily are dates, never "today" or "this-week".
type View struct {
	Query
	Board  engine.Board
	season model.SeasonSeq
	scope  Scope
}

// Resolve checks a query, and fixes what it means at this time. The division is by default the human one.
func Resolve(tx *store.Tx, dealer *tickets.Dealer, q Query) (View, error) {
	mode, err := modes.Named(tx, q.Mode, model.BoardNotRanked)
	if err != nil {
		return View{}, err
	}
	season, err := modes.SeasonOf(tx, mode, q.Season)
	if err != nil {
		return View{}, err
	}
	q.Season, q.Division = season.Number, cmp.Or(q.Division, model.Human)
	v, err := resolveTime(q, dealer, tx.Now())
	v.Board, v.season = mode.Board, season.Seq
	return v, cmp.Or(q.Division.Check(), err)
}

// resolveTime lets a walk through the pages of "today" or "this-week" go on after midnight.
func resolveTime(q Query, dealer *tickets.Dealer, now time.Time) (View, error) {
	v, err := resolveScope(q, dealer, now)
	if begun := v.begunBeforeMidnight(q); err == nil && begun != "" {
		if q.Daily != "" {
			q.Daily = begun
		} else {
			q.Period = begun
		}
		if v, err = resolveScope(q, dealer, now); err != nil {
			return View{}, paging.ErrBadCursor
		}
	}
	return v, err
}

func resolveScope(q Query, dealer *tickets.Dealer, now time.Time) (v View, err error) {
	v.Query = q
	switch {
	case q.Period != "" && (q.Game != 0 || q.Daily != ""), q.Game != 0 && q.Daily != "":
		return v, model.Refuse(model.InvalidParameter, "period, game and daily exclude one another: give at most one")
	case q.Tier == RefereedRuns && (q.Game != 0 || q.Daily != ""):
		return v, model.Refuse(model.InvalidParameter,
			"refereed goes with period, not with game or daily: a refereed run's deal is its own")
	case q.Game != 0:
		v.scope = Game(q.Game)
	case q.Daily != "":
		day, err := ParseDay(q.Daily, now)
		if err != nil {
			return v, model.Refuse(model.InvalidParameter, "daily %v", err)
		}
		v.scope = Daily(day)
		v.Daily = v.scope.String()
		if !day.After(now) { // a future deal is secret
			v.Game = dealer.DailyGame(q.Mode, day)
		}
	default:
		if v.scope, err = ParsePeriod(cmp.Or(q.Period, "all"), now); err != nil {
			return v, model.Refuse(model.InvalidParameter, "period %v", err)
		}
		v.Period = v.scope.String()
	}
	return v, nil
}

// begunBeforeMidnight returns the day or week that "today" or "this-week" meant when the cursor
// was made, if that has changed since.
func (v View) begunBeforeMidnight(q Query) string {
	if q.Page.Cursor == "" || (q.Period != "today" && q.Period != "this-week" && q.Daily != "today") {
		return ""
	}
	place, err := list.Parse(q.Page.Cursor)
	if err != nil {
		return ""
	}
	if scope := Leaderboard(place[0]).Scope(); scope != v.scope && scope.SameKind(v.scope) {
		return scope.String()
	}
	return ""
}

func (v View) leaderboard() Leaderboard {
	return Of(v.season, v.Division, v.Tier, v.scope)
}

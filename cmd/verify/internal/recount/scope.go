package recount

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

// Scope is the whole leaderboard behind a view: the rules on which runs it may hold.
type Scope struct {
	service *client.Client
	Board   engine.Board
	// Query has dates in place of "today" and "this-week", so that midnight changes nothing.
	Query client.LeaderboardQuery
	Game  uint32 // the only one that counts, or 0
}

// ScopeOf asks the service what a view leaves open: its division, its dates and its daily deal.
func ScopeOf(ctx context.Context, view remote.Leaderboard) (Scope, error) {
	shown, err := view.Fetch(ctx)
	if err != nil {
		return Scope{}, err
	}
	q := view.Query
	q.Cursor, q.Players, q.Limit = "", nil, pageSize
	if q.Division == "" && view.PlayerID != "" {
		q.Division = shown.Division
	}
	q.Division = cmp.Or(q.Division, client.Human)
	switch {
	case q.Period == "today", q.Period == "this-week":
		q.Period = cmp.Or(shown.Period, q.Period)
	case q.Period == "all":
		q.Period = ""
	case q.Daily == "today":
		q.Daily = cmp.Or(shown.Daily, q.Daily)
	}

	s := Scope{service: view.Service, Board: view.Board, Query: q, Game: q.Game}
	if q.Daily != "" && shown.Total > 0 { // a day to come has no deal yet
		s.Game, err = dailyGame(ctx, view.Service, view.Board, q.Daily)
	}
	return s, err
}

func dailyGame(ctx context.Context, service *client.Client, board engine.Board, day string) (uint32, error) {
	boards, err := service.Boards(ctx, day)
	if err != nil {
		return 0, err
	}
	for _, b := range boards {
		if b.Board == board {
			return b.DailyGame, nil
		}
	}
	return 0, fmt.Errorf("the service names no deal for %s on %s", board, day)
}

func (s Scope) String() string {
	words := []string{s.Board.String(), string(s.Query.Division) + " division"}
	switch {
	case s.Query.Daily != "":
		words = append(words, "daily deal of "+s.Query.Daily)
	case s.Query.Game != 0:
		words = append(words, fmt.Sprint("game ", s.Query.Game))
	default:
		words = append(words, cmp.Or(s.Query.Period, "all time"))
	}
	if s.Query.Refereed {
		words = append(words, "refereed runs")
	} else if s.Query.Live {
		words = append(words, "live runs")
	}
	return strings.Join(words, ", ")
}

// admits lists why a run of this player has no place on the leaderboard.
func (s Scope) admits(run client.Run, player client.Player) remote.Mismatches {
	var ms remote.Mismatches
	ms.Compare("status", run.Status, client.Verified)
	ms.Compare("board", run.Board, s.Board)
	ms.Compare("division", player.Division, s.Query.Division)
	ms.Compare("banned", player.Banned, false)
	if s.Query.Live {
		ms.Compare("live", run.Live, true)
	}
	if s.Game != 0 {
		ms.Compare("game", run.Game, s.Game)
	}
	if period := cmp.Or(s.Query.Period, s.Query.Daily); period != "" && !Within(period, run.SubmittedAt) {
		ms.Compare("submitted_at", Timestamp(run.SubmittedAt), "within "+period)
	}
	return ms
}

// Within reports whether t lies in a UTC day or an ISO week.
func Within(period string, t time.Time) bool {
	year, week := t.UTC().ISOWeek()
	return period == t.UTC().Format(time.DateOnly) || period == fmt.Sprintf("%04d-W%02d", year, week)
}

// Timestamp writes a time as the API does.
func Timestamp(t time.Time) string { return t.UTC().Format(time.RFC3339Nano) }

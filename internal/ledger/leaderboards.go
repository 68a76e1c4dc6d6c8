package ledger

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/standings"
)

const maxListedPlayers = 200

// The directions in which an entry's cursor reads.
const (
	forward int64 = iota
	backward
)

// view is one leaderboard, with the heading of its pages.
type view struct {
	live    bool
	window  standings.Window
	heading client.Leaderboard
}

func (v *view) leaderboard() standings.Leaderboard {
	return standings.Of(v.heading.Board, v.heading.Division == client.Bot, v.live, v.window)
}

func (l *Ledger) viewOf(board engine.Board, q client.LeaderboardQuery) (*view, error) {
	if err := l.CheckBoard(board); err != nil {
		return nil, err
	}
	v := &view{live: q.Live, heading: client.Leaderboard{Board: board, Division: cmp.Or(q.Division, client.Human)}}
	if err := checkDivision(v.heading.Division); err != nil {
		return nil, err
	}
	switch now := l.now(); {
	case q.Period != "" && (q.Game != 0 || q.Daily != ""), q.Game != 0 && q.Daily != "":
		return nil, Refuse(InvalidParameter, "period, game and daily exclude one another: give at most one")
	case q.Game != 0:
		v.window, v.heading.Game = standings.Game(q.Game), q.Game
	case q.Daily != "":
		day, err := standings.ParseDay(q.Daily, now)
		if err != nil {
			return nil, Refuse(InvalidParameter, "daily %v", err)
		}
		v.window = standings.Daily(day)
		v.heading.Daily = v.window.String()
		if !day.After(now) { // a future deal is secret
			v.heading.Game = l.dailyGame(board, day)
		}
	default:
		var err error
		if v.window, err = standings.ParsePeriod(cmp.Or(q.Period, "all"), now); err != nil {
			return nil, Refuse(InvalidParameter, "period %v", err)
		}
		v.heading.Period = v.window.String()
	}
	return v, nil
}

// Leaderboard returns a page of a leaderboard, from the replica if there is one.
func (l *Ledger) Leaderboard(ctx context.Context, board engine.Board, q client.LeaderboardQuery) (client.Leaderboard, error) {
	v, err := l.viewOf(board, q)
	if err != nil {
		return client.Leaderboard{}, err
	}
	if begun := v.begunBeforeMidnight(q); begun != "" {
		if q.Daily != "" {
			q.Daily = begun
		} else {
			q.Period = begun
		}
		if v, err = l.viewOf(board, q); err != nil {
			return client.Leaderboard{}, errBadCursor
		}
	}
	choose := v.pageAtCursor
	if q.Players != nil {
		choose = v.pageOfPlayers
	}
	readPage, err := choose(q)
	if err != nil {
		return client.Leaderboard{}, err
	}
	return readLagging(ctx, l, func(ctx context.Context, tx pgx.Tx) (client.Leaderboard, error) {
		page, err := readPage(ctx, tx)
		if err != nil {
			return client.Leaderboard{}, err
		}
		return v.describe(ctx, tx, page)
	})
}

// begunBeforeMidnight returns the day or week that "today" or "this-week" meant when the cursor
// was made, if that has changed since, so that a walk through the pages can finish.
func (v *view) begunBeforeMidnight(q client.LeaderboardQuery) string {
	if q.Cursor == "" || (q.Period != "today" && q.Period != "this-week" && q.Daily != "today") {
		return ""
	}
	place, err := entryList.parse(q.Cursor)
	if err != nil {
		return ""
	}
	if window := standings.Leaderboard(place[0]).Window(); window != v.window && window.SameKind(v.window) {
		return window.String()
	}
	return ""
}

func (v *view) pageAtCursor(q client.LeaderboardQuery) (work[standings.Page], error) {
	readPage, at := standings.From, standings.Position{}
	if q.Cursor != "" {
		place, err := entryList.parse(q.Cursor)
		if err != nil || len(place) != 4 || place[0] != int64(v.leaderboard()) {
			return nil, errBadCursor
		}
		if at = (standings.Position{Key: standings.SortKey(place[2]), Run: place[3]}); place[1] == backward {
			readPage = standings.Before
		}
	}
	return func(ctx context.Context, tx pgx.Tx) (standings.Page, error) {
		return readPage(ctx, tx, v.leaderboard(), at, cmp.Or(q.Limit, defaultLimit))
	}, nil
}

func (v *view) pageOfPlayers(q client.LeaderboardQuery) (work[standings.Page], error) {
	if len(q.Players) > maxListedPlayers {
		return nil, Refuse(InvalidParameter, "players has %d ids: give at most %d", len(q.Players), maxListedPlayers)
	}
	if q.Cursor != "" {
		return nil, Refuse(InvalidParameter, "cursor does not go with players, whose entries all come on one page")
	}
	ids := slices.DeleteFunc(slices.Clone(q.Players), func(id string) bool { return !isID(id) })
	return func(ctx context.Context, tx pgx.Tx) (standings.Page, error) {
		rows, _ := tx.Query(ctx, `SELECT seq FROM players WHERE id = ANY ($1)`, ids)
		players, err := pgx.CollectRows(rows, pgx.RowTo[int64])
		if err != nil {
			return standings.Page{}, err
		}
		return standings.Among(ctx, tx, v.leaderboard(), players)
	}, nil
}

var errNotRanked = Refuse(NotRanked, "this player has no entry on this leaderboard: that takes a verified run with at least one apple")

// Window returns a player's entry with up to around entries on each side, always from the primary.
func (l *Ledger) Window(ctx context.Context, board engine.Board, playerID string, around int, q client.LeaderboardQuery) (client.Leaderboard, error) {
	v, err := l.viewOf(board, q)
	if err != nil {
		return client.Leaderboard{}, err
	}
	return read(ctx, l, func(ctx context.Context, tx pgx.Tx) (client.Leaderboard, error) {
		player, err := playerByID(ctx, tx, playerID)
		if errors.Is(err, errNoPlayer) {
			err = Refuse(NotRanked, "there is no player with this id")
		}
		if err != nil {
			return client.Leaderboard{}, err
		}
		v.heading.Division = cmp.Or(q.Division, player.Division)
		page, err := standings.Around(ctx, tx, standings.Seat{Player: player.seq, Leaderboard: v.leaderboard()}, around)
		if err != nil || len(page.Entries) == 0 {
			return client.Leaderboard{}, cmp.Or(err, errNotRanked)
		}
		return v.describe(ctx, tx, page)
	})
}

// describe fills a page's entries from their runs and players.
func (v *view) describe(ctx context.Context, tx pgx.Tx, page standings.Page) (client.Leaderboard, error) {
	answer := v.heading
	answer.Total, answer.Entries = page.Total, make([]client.Entry, 0, len(page.Entries))
	answer.PrevCursor, answer.NextCursor = v.cursor(backward, page.Prev), v.cursor(forward, page.Next)
	rows, _ := tx.Query(ctx, `
		SELECT e.place, p.id, p.name, r.id, r.game, r.score, r.length, r.last_apple_tick, r.outcome,
			nullif(r.flags, '[]'), r.not_live_reason IS NULL, r.submitted_at
		FROM unnest($1::bigint[]) WITH ORDINALITY AS e (run, place),
		LATERAL (SELECT * FROM runs WHERE seq = e.run LIMIT 1) r,
		LATERAL (SELECT id, name FROM players WHERE seq = r.player LIMIT 1) p`,
		column(page.Entries, func(e standings.Ranked) int64 { return e.Run }))
	var (
		place int
		e     client.Entry
	)
	_, err := pgx.ForEachRow(rows, []any{
		&place, &e.Player.ID, &e.Player.Name, &e.RunID, &e.Game, &e.Score, &e.Length, &e.LastAppleTick, (*string)(&e.Outcome),
		&e.Flags, &e.Live, &e.SubmittedAt,
	}, func() error {
		if e.Rank = page.Entries[place-1].Rank; e.Flags == nil {
			e.Flags = []audit.Flag{}
		}
		answer.Entries, e = append(answer.Entries, e), client.Entry{}
		return nil
	})
	if err != nil {
		return client.Leaderboard{}, fmt.Errorf("describe entries: %w", err)
	}
	return answer, nil
}

func (v *view) cursor(direction int64, at *standings.Position) client.Cursor {
	if at == nil {
		return ""
	}
	return entryList.cursor(int64(v.leaderboard()), direction, int64(at.Key), at.Run)
}

package httpapi

import (
	"cmp"
	"context"
	"math"
	"net/http"
	"slices"

	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/store"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/internal/httpapi/limits"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store/leaderboards"
	"github.com/snakeproof/snakeproof/internal/store/runs"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

const maxAround = 500

func (s *server) leaderboardRoutes() []route {
	const path = "/v1/leaderboards/{mode}"
	allTime := []string{"season", "division", "live", "refereed"}
	filters := slices.Concat(allTime, []string{"period", "game", "daily"})
	return []route{
		{http.MethodGet, path, anyone, limits.Read, s.leaderboard, slices.Concat(filters, paged("players", "format"))},
		{http.MethodGet, path + "/players/{id}", anyone, limits.Read, s.window, slices.Concat(filters, []string{"around"})},
		{http.MethodGet, path + "/records", anyone, limits.Read, s.records, slices.Concat(allTime, paged())},
	}
}

func (s *server) leaderboard(c *call) error {
	if asCSV, err := c.query.wantsCSV(); err != nil {
		return err
	} else if asCSV {
		return s.leaderboardCSV(c)
	}
	return s.sendShared(c, func(ctx context.Context) (any, error) {
		return store.ReadLagging(ctx, s.DB, func(tx *store.Tx) (any, error) {
			view, err := s.viewOf(tx, c)
			if err != nil {
				return nil, err
			}
			page, err := view.Read(tx)
			return wireLeaderboard(page), err
		})
	})
}

// window reads from the primary, so that a player sees their own run at once.
func (s *server) window(c *call) error {
	around, aroundErr := c.query.number("around", 0, maxAround)
	q, err := c.leaderboardQuery()
	if err := cmp.Or(aroundErr, err); err != nil {
		return err
	}
	return s.sendShared(c, func(ctx context.Context) (any, error) {
		return service.Read(ctx, s.Service, func(tx *store.Tx) (any, error) {
			page, err := leaderboards.Window(tx, s.Dealer, q, c.subject(), int(around), runs.Latest)
			return wireLeaderboard(page), err
		})
	})
}

func (s *server) records(c *call) error {
	return s.read(c, func(tx *store.Tx) (any, error) {
		view, err := s.viewOf(tx, c)
		if err != nil {
			return nil, err
		}
		page, err := view.Records(tx)
		records := xslices.Map(page.Items, func(r leaderboards.Record) client.Record {
			return client.Record{Entry: wireEntry(r.Listed), SetAt: r.SetAt, BeatenAt: r.BeatenAt}
		})
		return client.RecordPage{Records: records, NextCursor: client.Cursor(page.Next)}, err
	})
}

// viewOf returns the leaderboard that a request chooses.
func (s *server) viewOf(tx *store.Tx, c *call) (leaderboards.View, error) {
	q, err := c.leaderboardQuery()
	if err != nil {
		return leaderboards.View{}, err
	}
	return leaderboards.Resolve(tx, s.Dealer, q)
}

func (c *call) leaderboardQuery() (leaderboards.Query, error) {
	season, seasonErr := c.query.number("season", 1, math.MaxInt32)
	page, pageErr := c.query.page()
	game, gameErr := c.query.number("game", 1, math.MaxUint32)
	live, liveErr := c.query.flag("live")
	refereed, refereedErr := c.query.flag("refereed")
	q := leaderboards.Query{
		Mode: c.request.PathValue("mode"), Season: int(season), Division: model.Division(c.query.Get("division")),
		Period: c.query.Get("period"), Game: uint32(game), Daily: c.query.Get("daily"),
		Page: page, Players: c.query.list("players"),
	}
	switch {
	case refereed:
		q.Tier = leaderboards.RefereedRuns
	case live:
		q.Tier = leaderboards.LiveRuns
	}
	if board, err := engine.ParseBoard(q.Mode); err == nil { // It may be spelt as in a replay.
		q.Mode = board.String()
	}
	return q, cmp.Or(seasonErr, pageErr, gameErr, liveErr, refereedErr)
}

func wireLeaderboard(page leaderboards.Listing) client.Leaderboard {
	return client.Leaderboard{
		Mode: page.Mode, Season: page.Season, Board: page.Board, Division: client.Division(page.Division),
		Period: page.Period, Daily: page.Daily, Game: page.Game,
		Total: page.Total, NextCursor: client.Cursor(page.Next), PrevCursor: client.Cursor(page.Prev),
		Entries: xslices.Map(page.Entries, wireEntry),
	}
}

func wireEntry(e leaderboards.Listed) client.Entry {
	return client.Entry{
		Rank: e.Rank, Player: client.PlayerRef{ID: e.PlayerID, Name: e.PlayerName}, RunID: e.RunID, Game: e.Game,
		Score: e.Score, Length: e.Length, LastAppleTick: e.LastAppleTick, Outcome: e.Outcome, SubmittedAt: e.SubmittedAt,
		Flags: evidence.Explain(e.Flags), Live: e.Live, Refereed: e.Refereed, Reviewed: e.Reviewed, Clock: e.Clock,
	}
}

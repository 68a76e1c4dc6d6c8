package httpapi

import (
	"cmp"
	"context"
	"math"
	"net/http"
	"slices"

	"github.com/go-chi/chi/v5"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/internal/httpapi/limits"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store/leaderboards"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

const maxAround = 500

func (s *server) leaderboardRoutes() []route {
	filters := []string{"division", "live", "refereed", "period", "game", "daily"}
	return []route{
		{http.MethodGet, "/v1/boards", anyone, limits.Read, s.boards, []string{"day"}},
		{
			http.MethodGet, "/v1/leaderboards/{board}", anyone, limits.Read, s.leaderboard,
			slices.Concat(filters, paged("players", "format")),
		},
		{
			http.MethodGet, "/v1/leaderboards/{board}/players/{id}", anyone, limits.Read, s.aroundPlayer,
			slices.Concat(filters, []string{"around"}),
		},
	}
}

func (s *server) boards(c *call) error {
	now := s.DB.Now()
	day, err := leaderboards.ParseDay(cmp.Or(c.query.Get("day"), "today"), now)
	if err != nil {
		return model.Refuse(model.InvalidParameter, "day %v", err)
	}
	if day.After(now) {
		return model.Refuse(model.InvalidParameter, "day is in the future: a deal is secret until its UTC day begins")
	}
	boards := xslices.Map(s.Dealer.Boards, func(board engine.Board) client.RankedBoard {
		return client.RankedBoard{Board: board, MaxScore: board.MaxScore(), DailyGame: s.Dealer.DailyGame(board, day)}
	})
	return c.sendJSON(http.StatusOK, map[string]any{"boards": boards})
}

func (s *server) leaderboard(c *call) error {
	if asCSV, err := c.query.wantsCSV(); err != nil {
		return err
	} else if asCSV {
		return s.leaderboardCSV(c)
	}
	return s.sendShared(c, func(ctx context.Context) (any, error) {
		view, err := s.viewOf(c)
		if err != nil {
			return nil, err
		}
		page, err := view.Read(ctx, s.DB)
		return wireLeaderboard(page), err
	})
}

func (s *server) aroundPlayer(c *call) error {
	around, err := c.query.number("around", 0, maxAround)
	if err != nil {
		return err
	}
	return s.sendShared(c, func(ctx context.Context) (any, error) {
		view, err := s.viewOf(c)
		if err != nil {
			return nil, err
		}
		page, err := view.Around(ctx, s.DB, c.subject(), int(around))
		return wireLeaderboard(page), err
	})
}

// viewOf returns the leaderboard that a request chooses.
func (s *server) viewOf(c *call) (leaderboards.View, error) {
	// What is no board at all is refused as any other unranked board is.
	board, _ := engine.ParseBoard(chi.URLParam(c.request, "board"))
	page, pageErr := c.query.page()
	game, gameErr := c.query.number("game", 1, math.MaxUint32)
	live, liveErr := c.query.flag("live")
	refereed, refereedErr := c.query.flag("refereed")
	if err := cmp.Or(pageErr, gameErr, liveErr, refereedErr); err != nil {
		return leaderboards.View{}, err
	}
	q := leaderboards.Query{
		Board: board, Division: model.Division(c.query.Get("division")),
		Period: c.query.Get("period"), Game: uint32(game), Daily: c.query.Get("daily"),
		Page: page, Players: c.query.list("players"),
	}
	switch {
	case refereed:
		q.Tier = leaderboards.RefereedRuns
	case live:
		q.Tier = leaderboards.LiveRuns
	}
	return leaderboards.Resolve(q, s.Dealer, s.DB.Now())
}

func wireLeaderboard(page leaderboards.Listing) client.Leaderboard {
	return client.Leaderboard{
		Board: page.Board, Division: client.Division(page.Division), Period: page.Period, Daily: page.Daily, Game: page.Game,
		Total: page.Total, NextCursor: client.Cursor(page.Next), PrevCursor: client.Cursor(page.Prev),
		Entries: xslices.Map(page.Entries, func(e leaderboards.Listed) client.Entry {
			return client.Entry{
				Rank: e.Rank, Player: client.PlayerRef{ID: e.PlayerID, Name: e.PlayerName}, RunID: e.RunID, Game: e.Game,
				Score: e.Score, Length: e.Length, LastAppleTick: e.LastAppleTick, Outcome: e.Outcome,
				Flags: evidence.Explain(e.Flags),
				Live:  e.Live, Refereed: e.Refereed, Reviewed: e.Reviewed, SubmittedAt: e.SubmittedAt,
			}
		}),
	}
}

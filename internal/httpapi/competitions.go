package httpapi

import (
	"context"
	"net/http"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/httpapi/limits"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/paging"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/competitions"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

func (s *server) competitionRoutes() []route {
	return []route{
		{http.MethodPost, "/v1/competitions", moderators, limits.Write, s.createCompetition, nil},
		{http.MethodGet, "/v1/competitions", anyone, limits.Read, s.competitions, paged()},
		{http.MethodGet, "/v1/competitions/{id}", anyone, limits.Read, s.competition, nil},
		{http.MethodGet, "/v1/competitions/{id}/standings", anyone, limits.Read, s.standings, paged("players", "format")},
		{http.MethodGet, "/v1/competitions/{id}/attempts", players, limits.Read, s.attempts, nil},
		{http.MethodPost, "/v1/competitions/{id}/final", moderators, limits.Write, s.makeFinal, nil},
	}
}

func (s *server) createCompetition(c *call) error {
	return s.write(c, func(tx *store.Tx) (service.Outcome, error) {
		draft, err := decodeDraft(tx, c)
		if err != nil {
			return service.Outcome{}, err
		}
		created, err := competitions.Create(tx, draft)
		if err != nil {
			return service.Outcome{}, err
		}
		return service.Outcome{
			Status: http.StatusCreated, Body: wireCompetition(created, nil, tx.Now()),
			Location: "/v1/competitions/" + created.ID,
		}, nil
	})
}

func (s *server) competitions(c *call) error {
	return s.readPage(c, func(tx *store.Tx, page paging.Request) (any, error) {
		found, err := competitions.List(tx, page)
		if err != nil {
			return nil, err
		}
		described, err := describeCompetitions(tx, found.Items...)
		return client.CompetitionPage{Competitions: described, NextCursor: client.Cursor(found.Next)}, err
	})
}

func (s *server) competition(c *call) error {
	return s.read(c, func(tx *store.Tx) (any, error) {
		found, err := competitions.ByID(tx, c.subject())
		if err != nil {
			return nil, err
		}
		described, err := describeCompetitions(tx, found)
		return described[0], err
	})
}

func (s *server) makeFinal(c *call) error {
	if err := c.decodeOptional(&struct{}{}); err != nil {
		return err
	}
	return s.write(c, func(tx *store.Tx) (service.Outcome, error) {
		final, err := competitions.MakeFinal(tx, c.subject())
		if err != nil {
			return service.Outcome{}, err
		}
		described, err := describeCompetitions(tx, final)
		return service.Outcome{Status: http.StatusOK, Body: described[0]}, err
	})
}

func (s *server) standings(c *call) error {
	page, err := c.query.page()
	if err != nil {
		return err
	}
	if asCSV, err := c.query.wantsCSV(); err != nil {
		return err
	} else if asCSV {
		return s.standingsCSV(c)
	}
	return s.sendShared(c, func(ctx context.Context) (any, error) {
		return service.Read(ctx, s.Service, func(tx *store.Tx) (any, error) {
			found, err := readStandings(tx, c, page)
			return client.Standings{
				Total: found.Total, Entries: xslices.Map(found.Entries, wireStanding),
				NextCursor: client.Cursor(found.Next), PrevCursor: client.Cursor(found.Prev),
			}, err
		})
	})
}

// readStandings returns a page of the standings that a request chooses.
func readStandings(tx *store.Tx, c *call, page paging.Request) (competitions.Page, error) {
	competition, err := competitions.ByID(tx, c.subject())
	if err != nil {
		return competitions.Page{}, err
	}
	return competitions.Standings(tx, competition, page, c.query.list("players"))
}

func (s *server) attempts(c *call) error {
	return s.read(c, func(tx *store.Tx) (any, error) {
		competition, err := competitions.ByID(tx, c.subject())
		if err != nil {
			return nil, err
		}
		rounds, err := competitions.ProgressOf(tx, competition, c.caller.Seq)
		return client.Attempts{Now: tx.Now(), Rounds: xslices.Map(rounds, func(p competitions.Progress) client.RoundAttempts {
			wired := client.RoundAttempts{Round: p.Latest.Round, Used: p.Used, BestScore: p.BestScore}
			if competition.Attempts > 0 {
				wired.Left = new(competition.Attempts - p.Used)
			}
			if p.Used > 0 {
				wired.TakenAt = &p.Latest.IssuedAt
			}
			if p.Unspent {
				wired.Ticket = new(s.ticketFor(c.caller, competition, p.Latest))
			}
			return wired
		})}, err
	})
}

func describeCompetitions(tx *store.Tx, some ...*model.Competition) ([]client.Competition, error) {
	now := tx.Now()
	games, err := competitions.OpenedGames(tx, some...)
	return xslices.Map(some, func(c *model.Competition) client.Competition {
		return wireCompetition(c, games[c.Seq], now)
	}), err
}

func wireCompetition(c *model.Competition, games []uint32, now time.Time) client.Competition {
	wired := client.Competition{
		ID: c.ID, Name: c.Name, State: client.CompetitionState(c.StateAt(now)),
		Mode: c.Mode.Name, Board: c.Mode.Board, Rules: c.Mode.Rules,
		Clock: c.Clock, Division: client.Division(c.Division),
		Rounds: c.Rounds, Deals: client.Deals(c.Deals()), Games: games, Require: client.Requirement(c.Require),
		StartsAt: c.StartsAt, EndsAt: c.EndsAt, GraceSeconds: int(c.Grace().Seconds()),
		CreatedAt: c.CreatedAt, FinalAt: c.FinalAt,
	}
	if c.Attempts > 0 {
		wired.Attempts = &c.Attempts
	}
	return wired
}

func wireStanding(s competitions.Standing) client.Standing {
	return client.Standing{
		Rank: s.Rank, Player: client.PlayerRef{ID: s.PlayerID, Name: s.PlayerName}, Score: s.Score, Ticks: s.Ticks,
		RoundsPlayed: s.RoundsPlayed, Wins: s.Wins, Losses: s.RoundsPlayed - s.Wins,
		MeanTicks: s.MeanTicks(), SDTicks: s.SDTicks(), RunID: s.RunID,
	}
}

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
	const one = "/v1/competitions/{id}"
	return []route{
		{http.MethodPost, "/v1/competitions", moderators, limits.Write, s.createCompetition, nil},
		{http.MethodGet, "/v1/competitions", anyone, limits.Read, s.competitions, paged()},
		{http.MethodGet, "/v1/me/competitions", players, limits.Read, s.enteredCompetitions, paged()},
		{http.MethodGet, one, anyone, limits.Read, s.competition, nil},
		{http.MethodPatch, one, moderators, limits.Write, s.changeCompetition, nil},
		{http.MethodDelete, one, moderators, limits.Write, s.cancelCompetition, nil},
		{http.MethodGet, one + "/standings", anyone, limits.Read, s.standings, paged("players", "around", "format")},
		{http.MethodGet, one + "/attempts", players, limits.Read, s.attempts, nil},
		{http.MethodPost, one + "/final", moderators, limits.Write, s.makeFinal, nil},
		{http.MethodGet, one + "/entrants", moderators, limits.Read, s.entrants, paged()},
		{http.MethodPost, one + "/entrants", players, limits.Write, s.enter, nil},
		{http.MethodDelete, one + "/entrants/{player}", moderators, limits.Write, s.removeEntrant, nil},
		{http.MethodPost, one + "/class-list", moderators, limits.Write, s.enrolClass, []string{"preview"}},
	}
}

// writeCompetition is [server.write] for work that is answered with its competition.
func (s *server) writeCompetition(c *call, status int, work func(*store.Tx) (*model.Competition, error)) error {
	return s.write(c, func(tx *store.Tx) (service.Outcome, error) {
		written, err := work(tx)
		if err != nil {
			return service.Outcome{}, err
		}
		described, err := describeCompetitions(tx, c.caller, written)
		outcome := service.Outcome{Status: status, Body: described[0]}
		if status == http.StatusCreated {
			outcome.Location = "/v1/competitions/" + written.ID
		}
		return outcome, err
	})
}

// readCompetition is [server.read] for work on the competition that the path names.
func (s *server) readCompetition(c *call, work func(*store.Tx, *model.Competition) (any, error)) error {
	return s.read(c, func(tx *store.Tx) (any, error) {
		found, err := competitions.ByID(tx, c.subject())
		if err != nil {
			return nil, err
		}
		return work(tx, found)
	})
}

func (s *server) createCompetition(c *call) error {
	return s.writeCompetition(c, http.StatusCreated, func(tx *store.Tx) (*model.Competition, error) {
		var draft competitions.Draft
		if err := decodeDraft(tx, c, &draft); err != nil {
			return nil, err
		}
		return competitions.Create(tx, draft)
	})
}

func (s *server) changeCompetition(c *call) error {
	return s.writeCompetition(c, http.StatusOK, func(tx *store.Tx) (*model.Competition, error) {
		return competitions.Change(tx, c.subject(), func(d *competitions.Draft) error { return decodeDraft(tx, c, d) })
	})
}

func (s *server) cancelCompetition(c *call) error {
	return s.writeEmpty(c, func(tx *store.Tx) error { return competitions.Cancel(tx, c.subject()) })
}

func (s *server) makeFinal(c *call) error {
	if err := c.decodeOptional(&struct{}{}); err != nil {
		return err
	}
	return s.writeCompetition(c, http.StatusOK, func(tx *store.Tx) (*model.Competition, error) {
		return competitions.MakeFinal(tx, c.subject())
	})
}

func (s *server) competitions(c *call) error {
	reader, err := s.reader(c)
	if err != nil {
		return err
	}
	return s.readPage(c, func(tx *store.Tx, page paging.Request) (any, error) {
		found, err := competitions.List(tx, reader, page)
		if err != nil {
			return nil, err
		}
		return describePage(tx, reader, found)
	})
}

func (s *server) enteredCompetitions(c *call) error {
	return s.readPage(c, func(tx *store.Tx, page paging.Request) (any, error) {
		found, err := competitions.Entered(tx, c.caller.Seq, page)
		if err != nil {
			return nil, err
		}
		return describePage(tx, c.caller, found)
	})
}

func (s *server) competition(c *call) error {
	reader, err := s.reader(c)
	if err != nil {
		return err
	}
	return s.readCompetition(c, func(tx *store.Tx, found *model.Competition) (any, error) {
		described, err := describeCompetitions(tx, reader, found)
		if err == nil && reader.Moderates() && found.FinalAt == nil && !found.Cancelled {
			described[0].BlockedBy, err = competitions.Blockers(tx, found)
		}
		return described[0], err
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
	switch around := c.query.Get("around"); {
	case around == "":
		return competitions.Standings(tx, competition, page, c.query.list("players"))
	case page.Cursor != "" || c.query.Has("players"):
		return competitions.Page{}, model.Refuse(model.InvalidParameter, "around does not go with cursor or players")
	default:
		return competitions.StandingsAround(tx, competition, around, page)
	}
}

func (s *server) attempts(c *call) error {
	return s.readCompetition(c, func(tx *store.Tx, competition *model.Competition) (any, error) {
		bar, err := competitions.BarOn(tx, competition, c.caller.Seq)
		if err != nil {
			return nil, err
		}
		rounds, err := competitions.ProgressOf(tx, competition, c.caller.Seq)
		wireRound := func(p competitions.Progress) client.RoundAttempts {
			wired := client.RoundAttempts{Round: p.Latest.Round, Used: p.Used, BestScore: p.BestScore}
			if competition.Attempts > 0 {
				wired.Left = new(competition.Attempts - p.Used)
			}
			if p.Used > 0 {
				wired.TakenAt = &p.Latest.IssuedAt
			}
			if p.Unspent && bar == "" {
				wired.Ticket = new(s.ticketFor(c.caller, competition, p.Latest))
			}
			return wired
		}
		return client.Attempts{Now: tx.Now(), Rounds: xslices.Map(rounds, wireRound), Barred: string(bar)}, err
	})
}

func describePage(tx *store.Tx, to model.Caller, found paging.Page[*model.Competition]) (any, error) {
	described, err := describeCompetitions(tx, to, found.Items...)
	return client.CompetitionPage{Competitions: described, NextCursor: client.Cursor(found.Next)}, err
}

func describeCompetitions(tx *store.Tx, to model.Caller, some ...*model.Competition) ([]client.Competition, error) {
	now := tx.Now()
	games, err := competitions.OpenedGames(tx, some...)
	return xslices.Map(some, func(c *model.Competition) client.Competition {
		wired := wireCompetition(c, games[c.Seq], now)
		if to.Moderates() {
			wired.Invite = c.Invite
		}
		return wired
	}), err
}

func wireCompetition(c *model.Competition, games []uint32, now time.Time) client.Competition {
	wired := client.Competition{
		ID: c.ID, Name: c.Name, State: client.CompetitionState(c.StateAt(now)),
		Mode: c.Mode.Name, Board: c.Mode.Board, Rules: c.Mode.Rules,
		Clock: c.Clock, Division: client.Division(c.Division),
		Rounds: c.Rounds, Deals: client.Deals(c.Deals()), Games: games, Require: client.Requirement(c.Require),
		StartsAt: c.StartsAt, EndsAt: c.EndsAt, GraceSeconds: int(c.Grace().Seconds()),
		CreatedAt: c.CreatedAt, FinalAt: c.FinalAt, Private: c.Private(), Begun: c.Begun,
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

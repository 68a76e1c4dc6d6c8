package httpapi

import (
	"cmp"
	"net/http"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/fairplay/tickets"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/competitions"
	"github.com/snakeproof/snakeproof/replay"
)

type ticketRequest struct {
	Mode        string       `json:"mode"`
	Board       string       `json:"board"`
	Clock       replay.Clock `json:"clock"`
	Deal        client.Deal  `json:"deal"`
	Competition string       `json:"competition"`
	Round       *whole       `json:"round"`
}

func (s *server) issueTicket(c *call) error {
	var fields ticketRequest
	if err := c.decode(&fields); err != nil {
		return err
	}
	if fields.Competition != "" {
		return s.takeAttempt(c, fields)
	}
	if fields.Round != nil {
		return model.Refuse(model.InvalidParameter, "round goes only with competition")
	}
	mode, err := snapshot(c, func(tx *store.Tx) (*model.Mode, error) { return modeNamedBy(tx, fields.Mode, fields.Board) })
	if err != nil {
		return err
	}
	clock, err := mode.Clock(fields.Clock)
	if err := cmp.Or(mode.CheckOpen(), err); err != nil {
		return err
	}
	now, game := s.DB.Now(), tickets.NewGame()
	switch cmp.Or(fields.Deal, client.NewDeal) {
	case client.NewDeal:
	case client.DailyDeal:
		game = s.Dealer.DailyGame(mode.Name, now)
	default:
		return model.Refuse(model.InvalidParameter, "deal must be new or daily")
	}
	ticket := s.Dealer.Issue(c.caller.ID, mode, game, clock, now)
	return c.sendJSON(http.StatusCreated, wireTicket(ticket, mode, game, clock))
}

// takeAttempt issues a competition's ticket. Unlike an ordinary one, that is a write.
func (s *server) takeAttempt(c *call, fields ticketRequest) error {
	return s.write(c, func(tx *store.Tx) (service.Outcome, error) {
		round := *cmp.Or((*int)(fields.Round), new(1))
		competition, attempt, err := competitions.TakeAttempt(tx, fields.Competition, c.caller.ID, round)
		if err != nil {
			return service.Outcome{}, err
		}
		mode, board, clock := competition.Mode.Name, competition.Mode.Board.String(), competition.Clock
		if cmp.Or(fields.Mode, mode) != mode || cmp.Or(fields.Board, board) != board ||
			cmp.Or(fields.Clock, clock) != clock || cmp.Or(fields.Deal, client.NewDeal) != client.NewDeal {
			return service.Outcome{}, model.Refuse(model.InvalidParameter,
				"this competition has its own deals and clock, in the mode %s: leave out mode, board, clock and deal", mode)
		}
		return service.Outcome{Status: http.StatusCreated, Body: s.ticketFor(c.caller, competition, attempt)}, nil
	})
}

func (s *server) ticketFor(player model.Caller, c *model.Competition, attempt tickets.Attempt) client.Ticket {
	return wireTicket(s.Dealer.IssueFor(player.ID, c, attempt), &c.Mode, attempt.Game, c.Clock)
}

func wireTicket(ticket string, mode *model.Mode, game uint32, clock replay.Clock) client.Ticket {
	return client.Ticket{
		Ticket: ticket, Mode: mode.Name, Board: mode.Board, Rules: mode.Rules, Game: game, Clock: clock,
		StartWithinMS: int(tickets.StartWithin.Milliseconds()),
	}
}

func (s *server) reportProgress(c *call) error {
	var (
		arrived = s.DB.Now()
		stamp   string
		fields  struct {
			Ticket string `json:"ticket"`
			Stamp  string `json:"stamp"`
			Inputs string `json:"inputs"`
		}
	)
	err := c.Compute(func() (err error) {
		if err = c.decode(&fields); err == nil {
			stamp, err = s.Dealer.Report(c.caller.ID, fields.Ticket, fields.Stamp, fields.Inputs, arrived)
		}
		return err
	})
	return c.reply(map[string]string{"stamp": stamp}, err)
}

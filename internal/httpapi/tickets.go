package httpapi

import (
	"cmp"
	"net/http"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/fairplay/tickets"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/competitions"
	"github.com/snakeproof/snakeproof/replay"
)

type ticketRequest struct {
	Board       string       `json:"board"`
	Clock       replay.Clock `json:"clock"`
	Deal        client.Deal  `json:"deal"`
	Competition string       `json:"competition"`
	Round       *whole       `json:"round"`
}

// rankedBoard reads a request's field "board".
func (s *server) rankedBoard(text string) (engine.Board, error) {
	board, err := engine.ParseBoard(text)
	if err != nil {
		return board, model.Refuse(model.InvalidParameter,
			`board must be a size such as "12x12": GET /v1/boards lists the ranked ones`)
	}
	return board, s.Dealer.CheckBoard(board)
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
	board, err := s.rankedBoard(fields.Board)
	if err != nil {
		return err
	}
	clock := cmp.Or(fields.Clock, replay.Steady)
	if clock != replay.Steady && clock != replay.Blitz {
		return model.Refuse(model.InvalidParameter, "clock must be steady or blitz")
	}
	now, game := s.DB.Now(), tickets.NewGame()
	switch cmp.Or(fields.Deal, client.NewDeal) {
	case client.NewDeal:
	case client.DailyDeal:
		game = s.Dealer.DailyGame(board, now)
	default:
		return model.Refuse(model.InvalidParameter, "deal must be new or daily")
	}
	return c.sendJSON(http.StatusCreated, client.Ticket{
		Ticket: s.Dealer.Issue(c.caller.ID, board, game, clock, now), Game: game,
		StartWithinMS: int(tickets.StartWithin.Milliseconds()),
	})
}

// takeAttempt issues a competition's ticket. Unlike an ordinary one, that is a write.
func (s *server) takeAttempt(c *call, fields ticketRequest) error {
	return s.write(c, func(tx *store.Tx) (service.Outcome, error) {
		competition, err := competitions.ByID(tx, fields.Competition)
		if err != nil {
			return service.Outcome{}, err
		}
		board, clock := competition.Board.String(), competition.Clock
		if cmp.Or(fields.Board, board) != board || cmp.Or(fields.Clock, clock) != clock ||
			cmp.Or(fields.Deal, client.NewDeal) != client.NewDeal {
			return service.Outcome{}, model.Refuse(model.InvalidParameter,
				"this competition has its own deals, on %s with the %s clock: leave out board, clock and deal", board, clock)
		}
		if err := s.Dealer.CheckBoard(competition.Board); err != nil {
			return service.Outcome{}, err
		}
		attempt, err := competitions.TakeAttempt(tx, competition, c.caller.ID, *cmp.Or((*int)(fields.Round), new(1)))
		return service.Outcome{Status: http.StatusCreated, Body: s.ticketFor(c.caller, competition, attempt)}, err
	})
}

func (s *server) ticketFor(player model.Caller, competition *model.Competition, attempt tickets.Attempt) client.Ticket {
	return client.Ticket{
		Ticket: s.Dealer.IssueFor(player.ID, competition, attempt), Game: attempt.Game,
		Board: competition.Board, Clock: competition.Clock,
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

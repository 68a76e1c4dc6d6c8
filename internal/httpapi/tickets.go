package httpapi

import (
	"cmp"
	"net/http"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/tickets"
	"github.com/snakeproof/snakeproof/replay"
)

func (s *server) issueTicket(c *call) error {
	var fields struct {
		Board string       `json:"board"`
		Clock replay.Clock `json:"clock"`
		Deal  client.Deal  `json:"deal"`
	}
	if err := c.decode(&fields); err != nil {
		return err
	}
	board, err := engine.ParseBoard(fields.Board)
	if err != nil {
		return model.Refuse(model.InvalidParameter, `board must be a size such as "12x12": GET /v1/boards lists the ranked ones`)
	}
	if err := s.Dealer.CheckBoard(board); err != nil {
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
		Ticket: s.Dealer.Issue(c.caller.ID, board, game, clock, now), Game: game, StartWithinMS: int(tickets.StartWithin.Milliseconds()),
	})
}

func (s *server) reportProgress(c *call) error {
	var fields struct {
		Ticket string `json:"ticket"`
		Stamp  string `json:"stamp"`
		Inputs string `json:"inputs"`
	}
	if err := c.decode(&fields); err != nil {
		return err
	}
	stamp, err := s.Dealer.Report(c.caller.ID, fields.Ticket, fields.Stamp, fields.Inputs, s.DB.Now())
	return c.reply(map[string]string{"stamp": stamp}, err)
}

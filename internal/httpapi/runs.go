package httpapi

import (
	"cmp"
	"errors"
	"net/http"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/ledger"
	"github.com/snakeproof/snakeproof/replay"
)

// The service's own limits on a replay, which no honest game meets: a snake that tours the whole
// board for every apple needs half as many ticks.
const (
	minTickLimit   = 100_000
	pressesPerTick = 10
	sparePresses   = 10_000
)

// withReplay reads the request's replay and passes it to simulate, within the bound on simulations.
func (s *server) withReplay(c *call, simulate func(r replay.Replay, warnings []string) error) error {
	body, err := c.readBody(s.config.MaxBodyBytes)
	if err != nil {
		return err
	}
	return s.simulations.do(c.context(), func() error {
		r, warnings, err := replay.ParseLimit(body, s.config.MaxBodyBytes)
		if invalid, ok := errors.AsType[*replay.Error](err); ok {
			return &ledger.Error{Code: ledger.Code(invalid.Code), Detail: invalid.Detail}
		}
		if err != nil {
			return err
		}
		ticks, maxTicks := r.Inputs.Ticks(), cmp.Or(s.config.MaxTicks, max(minTickLimit, r.Board.Cells()*r.Board.Cells()))
		if ticks > maxTicks {
			return ledger.Refuse(tooLarge, "the log has %d ticks, and this service takes at most %d on %v", ticks, maxTicks, r.Board)
		}
		if presses, maxPresses := r.Inputs.Presses(), pressesPerTick*ticks+sparePresses; presses > maxPresses {
			return ledger.Refuse(tooLarge, "the log has %d presses, and this service takes at most %d in %d ticks: leave out the repeats of a held key",
				presses, maxPresses, ticks)
		}
		// A small compressed body may have become a large log.
		if err := c.memory.growTo(len(r.Inputs.String())); err != nil {
			return err
		}
		return simulate(r, warnings)
	})
}

func (s *server) submit(c *call) error {
	var (
		attempt  *ledger.Attempt
		warnings []string
	)
	err := s.withReplay(c, func(r replay.Replay, ignored []string) error {
		attempt, warnings = ledger.Simulate(r), ignored
		return nil
	})
	if err != nil {
		return err
	}
	answer, err := s.ledger.Submit(c.context(), c.token, attempt, c.query.Get("ticket"))
	if err != nil {
		return err
	}
	c.caller = ledger.Caller{Role: ledger.Player, ID: answer.Player.ID}
	if answer.Created {
		s.metrics.countRun(answer.Run)
	}
	if answer.Status == client.Rejected {
		return &client.Problem{
			Status: http.StatusUnprocessableEntity, Code: string(answer.Code), Detail: answer.Detail,
			Result: &answer.Result, RunID: answer.ID, Warnings: warnings,
		}
	}
	answer.Warnings = warnings
	c.Header().Set("Location", "/v1/runs/"+answer.ID)
	return c.sendJSON(createdOrOK(answer.Created), answer)
}

func (s *server) run(c *call) error {
	return c.reply(s.ledger.Run(c.context(), c.subject()))
}

func (s *server) replay(c *call) error {
	canonical, err := s.ledger.Replay(c.context(), c.subject(), c.memory.growTo)
	if err != nil {
		return err
	}
	return c.send(http.StatusOK, jsonType, canonical)
}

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
		return ledger.Refuse(ledger.InvalidParameter, `board must be a size such as "12x12": GET /v1/boards lists the ranked ones`)
	}
	ticket, err := s.ledger.IssueTicket(c.caller.ID, client.TicketRequest{Board: board, Clock: fields.Clock, Deal: fields.Deal})
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusCreated, ticket)
}

package httpapi

import (
	"fmt"
	"net/http"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/evidence"
	"github.com/snakeproof/snakeproof/replay"
)

func (s *server) verify(c *call) error {
	var answer client.Verification
	err := s.withReplay(c, func(r replay.Replay, warnings []string) error {
		answer = client.Verification{Audit: evidence.Audit(r), Replay: r}
		answer.Warnings = warnings
		return nil
	})
	return c.reply(answer, err)
}

// audit simulates the stored replay afresh. The flags are the stored ones, which the moderator's queue was built on.
func (s *server) audit(c *call) error {
	run, err := s.ledger.Run(c.context(), c.subject())
	if err != nil {
		return err
	}
	canonical, err := s.ledger.Replay(c.context(), run.ID, c.memory.growTo)
	if err != nil {
		return err
	}
	var answer audit.Audit
	err = s.simulations.do(c.context(), func() error {
		r, _, err := replay.Parse(canonical)
		if err != nil {
			return fmt.Errorf("the stored replay of run %s: %w", run.ID, err)
		}
		answer = audit.Of(r)
		answer.Flags = run.Flags
		return nil
	})
	return c.reply(answer, err)
}

func (s *server) receipt(c *call) error {
	note, err := s.ledger.Receipt(c.context(), c.subject())
	if err != nil {
		return err
	}
	return c.send(http.StatusOK, textType, note)
}

func (s *server) receiptKeys(c *call) error {
	keys, err := s.ledger.ReceiptKeys(c.context())
	return c.reply(map[string]any{"keys": keys}, err)
}

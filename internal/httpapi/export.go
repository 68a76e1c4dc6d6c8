package httpapi

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/ledger"
)

// export streams a player's dossier with a list "runs" added, each run with its replay. It holds
// one replay at a time, and no transaction while the client reads.
func (s *server) export(c *call) error {
	dossier, err := s.ledger.Dossier(c.context(), c.subject())
	if err != nil {
		return err
	}
	opening, err := json.Marshal(dossier)
	if err != nil {
		return err
	}
	// Reserved now, because a refusal cannot be sent once the answer has begun.
	if err := c.memory.growTo(s.config.MaxBodyBytes); err != nil {
		return err
	}
	c.Header().Set("Content-Type", jsonType)
	c.Header().Set("Content-Disposition", `attachment; filename="snakeproof-`+dossier.Player.ID+`.json"`)
	c.WriteHeader(http.StatusOK)
	if _, err := c.Write(append(bytes.TrimSuffix(opening, []byte("}")), `,"runs":[`...)); err != nil {
		return err
	}
	if err := s.exportRuns(c); err != nil {
		return err
	}
	_, err = io.WriteString(c, "]}\n")
	return err
}

func (s *server) exportRuns(c *call) error {
	const patienceForEach = time.Minute
	type exportedRun struct {
		client.Run
		Replay json.RawMessage `json:"replay"`
	}
	separator := "\n"
	for page := (client.Page{}); ; {
		runs, err := s.ledger.Runs(c.context(), c.subject(), page)
		if err != nil {
			return err
		}
		for _, run := range runs.Runs {
			canonical, err := s.ledger.Replay(c.context(), run.ID, func(int) error { return nil })
			if hasCode(err, ledger.NotFound) { // pruned meanwhile
				continue
			}
			if err != nil {
				return err
			}
			line, err := json.Marshal(exportedRun{run, canonical})
			if err != nil {
				return err
			}
			_ = c.connection().SetWriteDeadline(time.Now().Add(patienceForEach)) // not every writer has a connection
			if _, err := c.Write(append([]byte(separator), line...)); err != nil {
				return err
			}
			separator = ",\n"
		}
		if page.Cursor = runs.NextCursor; page.Cursor == "" {
			return nil
		}
	}
}

package httpapi

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/paging"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
	"github.com/snakeproof/snakeproof/internal/store/disputes"
	"github.com/snakeproof/snakeproof/internal/store/runs"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

// personalData is all that is kept on a player, apart from their runs.
type personalData struct {
	Player     client.Player      `json:"player"`
	ExternalID *string            `json:"external_id"`
	Friends    []client.PlayerRef `json:"friends"`
	Complaints []client.Complaint `json:"complaints"`
	History    []client.Action    `json:"history"`
}

func readPersonalData(tx *store.Tx, id string) (d personalData, err error) {
	player, err := accounts.ByID(tx, id, accounts.NoLock)
	if err != nil {
		return d, err
	}
	if d.Player, err = describePlayer(tx, player, true); err != nil {
		return d, err
	}
	past, err := accounts.PastNames(tx, player)
	if err != nil {
		return d, err
	}
	d.Player.FormerNames = past[player.Seq]
	if d.ExternalID, err = accounts.ExternalID(tx, player); err != nil {
		return d, err
	}
	friends, err := accounts.Friends(tx, player.Seq)
	if err != nil {
		return d, err
	}
	complaints, err := disputes.ComplaintsBy(tx, player)
	if err != nil {
		return d, err
	}
	actions, err := accounts.HistoryOf(tx, id)
	d.Friends, d.Complaints = xslices.Map(friends, wirePlayerRef), xslices.Map(complaints, wireComplaint)
	d.History = xslices.Map(actions, wireHistoryEntry)
	return d, err
}

// export streams a player's data with a list "runs" added, each run with its replay. It holds
// one replay at a time, and no transaction while the client reads.
func (s *server) export(c *call) error {
	data, err := snapshot(c, func(tx *store.Tx) (personalData, error) { return readPersonalData(tx, c.subject()) })
	if err != nil {
		return err
	}
	opening, err := json.Marshal(data)
	if err != nil {
		return err
	}
	// Reserved now, because a refusal cannot be sent once the answer has begun.
	if err := c.Hold(s.config.MaxBodyBytes); err != nil {
		return err
	}
	c.Header().Set("Content-Type", jsonType)
	c.Header().Set("Content-Disposition", `attachment; filename="snakeproof-`+data.Player.ID+`.json"`)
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
	type exportedRun struct {
		client.Run
		Replay json.RawMessage `json:"replay"`
	}
	separator := "\n"
	for page := (paging.Request{}); ; {
		found, err := snapshot(c, func(tx *store.Tx) (paging.Page[*model.Run], error) {
			return runs.OfPlayer(tx, c.caller, c.subject(), page)
		})
		if err != nil {
			return err
		}
		for _, run := range found.Items {
			canonical, err := snapshot(c, func(tx *store.Tx) ([]byte, error) {
				return runs.Replay(tx, run, func(int) error { return nil })
			})
			if errors.Is(err, store.ErrNoRows) { // The run has been pruned meanwhile.
				continue
			}
			if err != nil {
				return err
			}
			run.RevealTo(c.caller)
			line, err := json.Marshal(exportedRun{wireRun(run), canonical})
			if err != nil {
				return err
			}
			if _, err := c.Write(append([]byte(separator), line...)); err != nil {
				return err
			}
			separator = ",\n"
		}
		if page.Cursor = found.Next; page.Cursor == "" {
			return nil
		}
	}
}

package httpapi

import (
	"net/http"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/internal/httpapi/limits"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/runs"
	"github.com/snakeproof/snakeproof/receipt"
	"github.com/snakeproof/snakeproof/replay"
)

func (s *server) proofRoutes() []route {
	return []route{
		{http.MethodPost, "/v1/verify", anyone, limits.Analysis, s.verify, nil},
		{http.MethodGet, "/v1/runs/{id}/audit", anyone, limits.Analysis, s.audit, nil},
		{http.MethodGet, "/v1/runs/{id}/receipt", anyone, limits.Read, s.receipt, nil},
		{http.MethodGet, "/v1/receipt-keys", anyone, limits.Read, s.receiptKeys, nil},
	}
}

func (s *server) verify(c *call) error {
	var answer client.Verification
	err := s.withReplay(c, func(r replay.Replay, warnings []string) error {
		answer = client.Verification{Audit: evidence.Audit(r), Replay: r}
		answer.Warnings = append(warnings, answer.Warnings...)
		return nil
	})
	return c.reply(answer, err)
}

// audit simulates the stored replay afresh. The flags are the stored ones, which the moderator's queue was built on.
func (s *server) audit(c *call) error {
	var answer audit.Audit
	err := s.analyse(c, func(run *model.Run, r replay.Replay) error {
		answer = audit.Of(r)
		answer.Flags = evidence.Explain(run.Flags)
		return nil
	})
	return c.reply(answer, err)
}

// receipt signs on demand, which keeps that out of the write path.
func (s *server) receipt(c *call) error {
	var run *model.Run
	note, err := snapshot(c, func(tx *store.Tx) (_ []byte, err error) {
		if run, err = runs.ByID(tx, c.subject()); err != nil || run.Status == model.Rejected {
			return nil, err
		}
		digest, err := runs.DigestOf(tx, run)
		if err != nil {
			return nil, err
		}
		signer, err := s.Signing.Signer(tx)
		if err != nil {
			return nil, err
		}
		return signer.Sign(receipt.Receipt{
			RunID: run.ID, PlayerID: run.Player.ID, Result: run.Result,
			SubmittedAt: run.SubmittedAt, ReplaySHA256: digest,
		})
	})
	if err == nil {
		err = s.refuseSealed(c, run)
	}
	if err != nil {
		return err
	}
	if run.Status == model.Rejected {
		return model.Refuse(model.Conflict, "a rejected run has no receipt: read its audit to see why it was rejected")
	}
	return c.send(http.StatusOK, textType, note)
}

func (s *server) receiptKeys(c *call) error {
	return s.read(c, func(tx *store.Tx) (any, error) {
		keys, err := s.Signing.Verifiers(tx)
		return map[string]any{"keys": keys}, err
	})
}

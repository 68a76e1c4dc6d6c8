package service

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/rejections"
	"github.com/snakeproof/snakeproof/internal/store/runs"
	"github.com/snakeproof/snakeproof/replay"
)

const (
	// auditTime bounds the audits of one step. An attempt that they have not reached within auditPatience is
	// counted without its cause, so that a flood is seen in time.
	auditTime     = time.Second
	auditPatience = 3 * time.Second

	acceptedPerStep = 50
	// countedPerStep is for work that Postgres does alone.
	countedPerStep = 5000
)

// AuditRejections counts some new rejected attempts under their likely causes, and reports whether more may wait.
func (s *Service) AuditRejections(ctx context.Context) (more bool, err error) {
	attempts, err := store.Read(ctx, s.DB.Background, func(tx *store.Tx) ([]int64, error) {
		return rejections.Unaudited(tx, rowsPerStep)
	})
	if len(attempts) == 0 {
		return false, err
	}
	var causes []string
	for began := time.Now(); len(causes) < len(attempts) && time.Since(began) < auditTime; {
		var cause string
		if _, r, err := s.loadAttempt(ctx, attempts[len(causes)]); err == nil {
			if d := audit.Of(r).Divergence; d != nil && d.LikelyCause != nil {
				cause = string(*d.LikelyCause)
			}
		} else if !errors.Is(err, errNoAttempt) {
			return false, err
		}
		causes = append(causes, cause)
	}
	return true, s.DB.Background.Write(ctx, func(tx *store.Tx) error {
		rejections.SetCauses(tx, attempts, causes)
		rejections.CountOverdue(tx, tx.Now().Add(-auditPatience), countedPerStep)
		return nil
	})
}

// AcceptRejections carries out a part of an order to accept a group's attempts, and reports whether more may wait.
// It passes over those that are refused, such as one of an earlier season.
func (s *Service) AcceptRejections(ctx context.Context) (more bool, err error) {
	next, err := store.Read(ctx, s.DB.Background, func(tx *store.Tx) ([]rejections.Acceptance, error) {
		return rejections.NextAcceptance(tx, acceptedPerStep)
	})
	if len(next) == 0 {
		return false, err
	}
	order := next[0]
	for _, seq := range order.Attempts {
		attempt, r, err := s.loadAttempt(ctx, seq)
		if err == nil {
			_, err = s.Intake.Accept(ctx, attempt, r, order.By, order.Reason)
		}
		final := []model.Code{model.NotFound, model.Conflict, model.BoardNotRanked}
		if err != nil && !slices.Contains(final, model.CodeOf(err)) {
			return false, err
		}
	}
	return true, s.DB.Background.Write(ctx, order.Done)
}

var errNoAttempt = model.Refuse(model.NotFound, "the attempt is gone, or cannot be read")

func (s *Service) loadAttempt(ctx context.Context, seq int64) (attempt *model.Run, r replay.Replay, err error) {
	canonical, err := store.Read(ctx, s.DB.Background, func(tx *store.Tx) ([]byte, error) {
		found, err := runs.BySeq(tx, []int64{seq})
		if attempt = found[seq]; attempt == nil || attempt.Player.Deleted {
			return nil, err
		}
		return runs.Replay(tx, attempt, func(int) error { return nil })
	})
	if err != nil {
		return nil, r, err
	}
	if r, _, err = replay.Parse(canonical); err != nil {
		return nil, r, errNoAttempt
	}
	return attempt, r, nil
}

// CountActivity adds some new runs to the counts of their days, and reports whether more are waiting.
func (s *Service) CountActivity(ctx context.Context) (more bool, err error) {
	if found, err := store.Read(ctx, s.DB.Background, runs.HasUncounted); !found {
		return false, err
	}
	err = s.DB.Background.Write(ctx, func(tx *store.Tx) error {
		counted, err := runs.CountActivity(tx, countedPerStep)
		more = counted == countedPerStep
		return err
	})
	return more, err
}

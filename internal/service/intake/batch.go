package intake

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"runtime/debug"
	"slices"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
	"github.com/snakeproof/snakeproof/internal/store/runs"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

// batch is the submissions of one queue that share a transaction.
type batch struct {
	*Intake
	queueKey
	tx  *store.Tx
	all []*Submission
	// fresh are those that are neither retries nor refused.
	fresh []*Submission
	// competitions are those that the fresh runs have tickets for, by their numbers.
	competitions map[int64]*model.Competition
}

// commit stores a batch, and leaves a result or an error in each submission.
func (in *Intake) commit(key queueKey, all []*Submission) {
	in.batchSizes.Observe(float64(len(all)))
	err := in.db.Submissions.Write(context.Background(), func(tx *store.Tx) (err error) {
		defer func() { // no request's handler is here to keep a bug from ending the process
			if cause := recover(); cause != nil {
				err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
			}
		}()
		return (&batch{Intake: in, queueKey: key, tx: tx, all: all}).store()
	})
	if err != nil {
		for _, s := range all {
			s.result, s.err = Result{}, err
		}
	}
}

// store is a run's way through the database.
func (b *batch) store() error {
	b.lock()
	if err := b.admit(); err != nil {
		return err
	}
	if err := b.judge(); err != nil {
		return err
	}
	if b.rejected {
		runs.Insert(b.tx, recordsOf(b.fresh))
		return nil
	}
	return b.rankAndSave()
}

// lock first writes the long replays, so that the board does not wait for them.
func (b *batch) lock() {
	if b.long {
		b.tx.PreferFastCompression()
		// A fixed order keeps two instances with the same replays from a deadlock.
		for _, r := range slices.SortedFunc(slices.Values(recordsOf(b.all)), func(a, b *runs.Record) int {
			return cmp.Or(cmp.Compare(a.Player.Seq, b.Player.Seq), bytes.Compare(a.Digest[:], b.Digest[:]))
		}) {
			runs.StoreLongReplay(b.tx, r.Key(), r.Canonical)
		}
	}
	if b.rejected {
		b.tx.Lock("rejected", b.board.String()) // only so that an attempt which is sent twice at once is stored once
	} else {
		b.tx.LockBoard(b.board)
	}
}

// admit locks the players, refuses the submissions whose token has ended, and tells new runs from retries.
func (b *batch) admit() error {
	locked := accounts.LockHolders(b.tx, xslices.Map(b.all, func(s *Submission) accounts.TokenHash { return s.token }))
	priors, err := runs.Priors(b.tx, b.board, recordsOf(b.all))
	if err != nil {
		return err
	}
	players, err := locked()
	if err != nil {
		return err
	}

	now := b.tx.Now()
	daily := b.dealer.DailyGame(b.board, now)
	var retries []*Submission
	for i, s := range b.all {
		s.prior = priors[i]
		player, holdsToken := players[s.token]
		if b.long && (!holdsToken || s.prior.Retry) {
			// A retried run may have another key, if it came with a competition's ticket.
			runs.DropLongReplay(b.tx, s.record.Key())
		}
		switch run := s.run(); {
		case !holdsToken:
			s.err = accounts.ErrWrongToken
		case s.prior.Retry:
			retries = append(retries, s)
		default:
			run.Seq, run.Player, run.SubmittedAt, run.Daily = s.prior.Seq, player, now, run.Game == daily
			s.result, b.fresh = Result{Run: run, Created: true}, append(b.fresh, s)
		}
	}
	return b.answerRetries(retries)
}

// answerRetries gives each the stored run as it now is.
func (b *batch) answerRetries(retries []*Submission) error {
	stored, err := runs.BySeq(b.tx, xslices.Map(retries, func(s *Submission) int64 { return s.prior.Seq }))
	if err != nil {
		return err
	}
	var found []*model.Run
	for _, s := range retries {
		if s.result.Run = stored[s.prior.Seq]; s.result.Run != nil {
			found = append(found, s.result.Run)
		} else {
			s.err = model.Refuse(model.Unavailable, "the earlier attempt has just been pruned; try again")
		}
	}
	return accounts.AddHistory(b.tx, found...)
}

func recordsOf(some []*Submission) []*runs.Record {
	return xslices.Map(some, func(s *Submission) *runs.Record { return &s.record })
}

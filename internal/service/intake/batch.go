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
	"github.com/snakeproof/snakeproof/internal/store/modes"
	"github.com/snakeproof/snakeproof/internal/store/rejections"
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
		rejections.Add(b.tx, runs.Seqs(xslices.Map(b.fresh, (*Submission).run)))
		return nil
	}
	for _, s := range b.fresh {
		if s.acceptance != nil {
			accounts.RecordAction(b.tx, s.acceptance.action)
		}
	}
	return b.rankAndSave()
}

// lock first writes the long replays, so that the board does not wait for them.
func (b *batch) lock() {
	if b.long {
		// A fixed order keeps two instances with the same replays from a deadlock.
		for _, r := range slices.SortedFunc(slices.Values(recordsOf(b.all)), func(a, b *runs.Record) int {
			return cmp.Or(cmp.Compare(a.Player.Seq, b.Player.Seq), bytes.Compare(a.Digest[:], b.Digest[:]))
		}) {
			runs.StoreLongReplay(b.tx, r.Key(), r.Packed)
		}
	}
	if b.rejected {
		b.tx.Lock("rejected", b.board.String()) // only so that an attempt which is sent twice at once is stored once
	} else {
		b.tx.LockBoard(b.board)
	}
}

// admit locks the players, tells new runs from retries, and finds the season of each. It refuses the submissions whose
// token has ended, and those that no mode takes.
func (b *batch) admit() error {
	locked := accounts.LockHolders(b.tx, xslices.Map(b.all, func(s *Submission) accounts.TokenHash { return s.token }))
	asked := modes.ForRuns(b.tx, b.board, xslices.Map(b.all, func(s *Submission) string { return s.wish.Name }))
	priors, priorsErr := runs.Priors(b.tx, b.board, recordsOf(b.all))
	players, playersErr := locked()
	known, modesErr := asked()
	if err := cmp.Or(priorsErr, playersErr, modesErr); err != nil {
		return err
	}

	var retries []*Submission
	now, dailyGames := b.tx.Now(), map[string]uint32{}
	for i, s := range b.all {
		s.prior = priors[i]
		player, holdsToken := players[s.token]
		mode, refusal := known.Choose(s.wish, s.replay)
		// A closed mode still takes the run that spends a competition's ticket.
		if refusal == nil && (s.ticket.Round.Competition == 0 || s.ticket.Spends == nil || s.prior.TicketUsed) {
			refusal = mode.CheckOpen()
		}
		switch run := s.run(); {
		case !holdsToken:
			s.err = accounts.ErrWrongToken
		case s.prior.Retry && model.CodeOf(refusal) != model.WrongRules:
			retries = append(retries, s)
		case refusal != nil:
			s.err = refusal
		case s.acceptance != nil && s.acceptance.season != mode.Season.Seq:
			s.err = model.Refuse(model.Conflict, "this attempt's season is over, so it cannot be accepted")
		default:
			if dailyGames[mode.Name] == 0 {
				dailyGames[mode.Name] = b.dealer.DailyGame(mode.Name, now)
			}
			run.Seq, run.Player, run.SubmittedAt = s.prior.Seq, player, now
			run.Season, run.Daily = mode.Season, run.Game == dailyGames[mode.Name]
			s.mode, s.result, b.fresh = mode, Result{Run: run, Created: true}, append(b.fresh, s)
		}
		if b.long && !s.result.Created {
			// A retried run may have another key, if it came with a competition's ticket.
			runs.DropLongReplay(b.tx, s.record.Key())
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

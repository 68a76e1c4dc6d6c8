package intake

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"runtime/debug"
	"slices"

	"github.com/snakeproof/snakeproof/internal/fairplay"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/leaderboards"
	"github.com/snakeproof/snakeproof/internal/store/runs"
)

// commit stores a batch, and leaves a result or an error in each submission.
func (in *Intake) commit(key queueKey, batch []*submission) {
	in.batchSizes.Observe(float64(len(batch)))
	go flagAhead(batch)
	err := in.db.Submissions.Write(context.Background(), func(tx *store.Tx) (err error) {
		defer func() { // no request's handler is here to keep a bug from ending the process
			if cause := recover(); cause != nil {
				err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
			}
		}()
		return in.store(tx, key, batch)
	})
	if err != nil {
		for _, s := range batch {
			s.result, s.err = Result{}, err
		}
	}
}

// flagAhead works the flags out on a core that would be idle during the batch's reads.
// It starts at the back, since the batch works out from the front those that are not ready.
func flagAhead(batch []*submission) {
	defer func() { _ = recover() }() // the batch gets the same panic, and reports it
	for _, s := range slices.Backward(batch) {
		s.flags()
	}
}

// store does all its reading before it needs a flag, and then sends all its writes with the commit.
func (in *Intake) store(tx *store.Tx, key queueKey, batch []*submission) error {
	if key.long {
		storeLongReplays(tx, batch)
	}
	if key.rejected {
		tx.Lock("rejected", key.board.String()) // only so that an attempt which is sent twice at once is stored once
	} else {
		tx.LockBoard(key.board)
	}
	known, err := lookUp(tx, key.board, batch)
	if err != nil {
		return err
	}
	fresh, retries := in.admit(tx, batch, known)
	if err := loadRetries(tx, retries); err != nil {
		return err
	}
	update, err := leaderboards.Prepare(tx, in.bestCase(fresh, retries))
	if err != nil {
		return err
	}

	for _, a := range fresh {
		in.judge(a, known)
	}
	save(tx, fresh)
	known.index.Save(tx)
	if key.rejected {
		return nil
	}
	rank(tx, update, batch)
	return compete(tx, known.competitions, fresh)
}

// storeLongReplays goes in a fixed order, so that two instances with the same replays cannot deadlock.
func storeLongReplays(tx *store.Tx, batch []*submission) {
	tx.PreferFastCompression()
	for _, r := range slices.SortedFunc(slices.Values(recordsOf(batch)), func(a, b *runs.Record) int {
		return cmp.Or(cmp.Compare(a.Player.Seq, b.Player.Seq), bytes.Compare(a.Digest[:], b.Digest[:]))
	}) {
		runs.StoreLongReplay(tx, r.Key(), r.Canonical)
	}
}

func (in *Intake) judge(a *arrival, known *lookups) {
	a.record.Flags = a.flags()
	if original, similarity := known.index.Nearest(a.subject, a.evidence); similarity.Copied {
		a.facts.Copied = new(evidence.Copied(similarity, original.ID))
	}
	verdict := in.rules.Judge(a.record.Run, a.facts)
	if a.record.Run = verdict.Run; !verdict.SpendsTicket {
		a.record.Ticket = nil
	}
	if run, c := &a.record.Run, known.competitions[a.ticket.Round.Competition]; c != nil {
		run.Competition = fairplay.Participation(run, c, int(a.ticket.Round.Number))
		run.Sealed = run.Competition.SealedAt(run.SubmittedAt)
	}
	a.record.Unindexed = known.index.Add(a.subject)
	a.result, a.complaints = Result{Run: &a.record.Run, Created: true}, verdict.Complaints
}

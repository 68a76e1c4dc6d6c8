package intake

import (
	"bytes"
	"cmp"
	"context"
	"slices"

	"github.com/snakeproof/snakeproof/internal/accounts"
	"github.com/snakeproof/snakeproof/internal/database"
	"github.com/snakeproof/snakeproof/internal/evidence"
	"github.com/snakeproof/snakeproof/internal/history"
	"github.com/snakeproof/snakeproof/internal/judge"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/runs"
	"github.com/snakeproof/snakeproof/internal/similar"
)

// commit stores a batch, and leaves a result or an error in each submission.
func (in *Intake) commit(key queueKey, batch []*submission) {
	in.batchSizes.Observe(float64(len(batch)))
	err := in.db.Submissions.Write(context.Background(), func(tx *database.Tx) error { return in.store(tx, key, batch) })
	if err != nil {
		for _, s := range batch {
			s.result, s.err = Result{}, err
		}
	}
}

func (in *Intake) store(tx *database.Tx, key queueKey, batch []*submission) error {
	records := database.Column(batch, func(s *submission) *runs.Record { return &s.record })
	if key.long {
		storeLongReplays(tx, records)
	}
	if key.rejected {
		tx.Lock("rejected", key.board.String()) // only so that an attempt which is sent twice at once is stored once
	} else {
		tx.LockBoard(key.board)
	}
	players := accounts.LockHolders(tx, database.Column(batch, func(s *submission) accounts.TokenHash { return s.token }))
	priors := runs.QueuePriors(tx, key.board, records)
	subjects := database.Column(records, func(r *runs.Record) *similar.Subject {
		return &similar.Subject{Run: &r.Run, Hashes: &r.Hashes, Public: true}
	})
	repeats := similar.QueueRepeats(tx, key.board, subjects)
	index, err := similar.Look(tx, key.board, subjects)
	if err != nil {
		return err
	}
	for i, r := range records {
		r.PlayedBefore = priors[i].PlayedBefore && !priors[i].Retry
	}
	if err := repeats.Find(tx); err != nil {
		return err
	}
	entered, err := lockCompetitions(tx, batch)
	if err != nil {
		return err
	}

	var (
		now     = tx.Now()
		daily   = in.dealer.DailyGame(key.board, now)
		fresh   []judged
		retries []*submission
	)
	for i, s := range batch {
		player, known := players[s.token]
		if !known {
			s.err = accounts.ErrWrongToken
			runs.DropLongReplay(tx, s.record.Key())
			continue
		}
		run := &s.record.Run
		if run.Seq, run.Player = priors[i].Seq, player; priors[i].Retry {
			retries = append(retries, s)
			if key.long {
				runs.DropLongReplay(tx, s.record.Key()) // the stored run may have another key, if it came with a competition's ticket
			}
			continue
		}
		if c := entered[s.ticket.Round.Competition]; c != nil && c.Shared {
			run.Competition.SealedUntil = &c.ClosesAt // which decides whether it may be said to copy a sealed run
		}
		run.SubmittedAt, run.Daily, run.RepeatedAt = now, run.Game == daily, subjects[i].RepeatedAt
		fresh = append(fresh, in.judge(s, priors[i], subjects[i], index, entered[s.ticket.Round.Competition]))
	}
	if err := loadRetries(tx, retries); err != nil {
		return err
	}
	save(tx, fresh)
	index.Save(tx)
	if key.rejected {
		return nil
	}
	if err := compete(tx, entered, fresh); err != nil {
		return err
	}
	return rank(tx, batch)
}

// storeLongReplays goes in a fixed order, so that two instances with the same replays cannot deadlock.
func storeLongReplays(tx *database.Tx, records []*runs.Record) {
	tx.PreferFastCompression()
	for _, r := range slices.SortedFunc(slices.Values(records), func(a, b *runs.Record) int {
		return cmp.Or(cmp.Compare(a.Player.Seq, b.Player.Seq), bytes.Compare(a.Digest[:], b.Digest[:]))
	}) {
		runs.StoreLongReplay(tx, r.Key(), r.Canonical)
	}
}

// judged is a new run, with the service's complaints about it.
type judged struct {
	*runs.Record
	complaints []string
}

// judge takes the competition that the run's ticket is for, or nil.
func (in *Intake) judge(s *submission, prior runs.Prior, subject *similar.Subject, index *similar.Index, competition *model.Competition) judged {
	facts := judge.Facts{Ticket: s.ticket, TicketUsed: prior.TicketUsed, Restriction: subject.Restriction}
	if original, similarity := index.Nearest(subject, s.evidence); similarity.Copied {
		facts.Copied = new(evidence.Copied(similarity, original.ID))
	}
	verdict := in.rules.Judge(s.record.Run, facts)
	if s.record.Run = verdict.Run; !verdict.SpendsTicket {
		s.record.Ticket = nil
	}
	if run := &s.record.Run; competition != nil {
		run.Competition = judge.Participation(run, competition, int(s.ticket.Round.Number))
		run.Sealed = run.Competition.SealedAt(run.SubmittedAt)
	}
	s.record.Unindexed = index.Add(subject)
	s.result = Result{Run: &s.record.Run, Created: true}
	return judged{&s.record, verdict.Complaints}
}

// loadRetries answers each with the stored run as it now is.
func loadRetries(tx *database.Tx, retries []*submission) error {
	stored, err := runs.BySeq(tx, database.Column(retries, func(s *submission) int64 { return s.record.Seq }))
	if err != nil {
		return err
	}
	var found []*model.Run
	for _, s := range retries {
		if s.result.Run = stored[s.record.Seq]; s.result.Run != nil {
			found = append(found, s.result.Run)
		} else {
			s.err = model.Refuse(model.Unavailable, "the earlier attempt has just been pruned; try again")
		}
	}
	return history.AddToRuns(tx, found...)
}

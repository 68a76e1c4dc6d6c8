package intake

import (
	"bytes"

	"github.com/snakeproof/snakeproof/internal/fairplay"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/competitions"
	"github.com/snakeproof/snakeproof/internal/store/copies"
	"github.com/snakeproof/snakeproof/internal/store/runs"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

// judge gathers the facts about each fresh run, and gives it its flags and status. It goes in order,
// so that a run is also held against those before it in the batch.
func (b *batch) judge() error {
	if err := b.lockCompetitions(); err != nil || len(b.fresh) == 0 {
		return err
	}
	reached := xslices.Map(b.fresh, b.applesReached)
	removed := xslices.Map(b.fresh, func(s *Submission) store.Pending[bool] {
		return competitions.IsRemoved(b.tx, s.run())
	})
	stored := runs.LedgersOf(b.tx, xslices.Map(b.fresh, func(s *Submission) int64 { return s.record.Player.Seq })...)
	subjects := xslices.Map(b.fresh, func(s *Submission) *copies.Subject {
		return &copies.Subject{
			Run: s.run(), Hashes: &s.record.Hashes, Public: true, PlayedBefore: s.prior.PlayedBefore, Mode: s.mode,
		}
	})
	index, err := copies.LookOnArrival(b.tx, b.board, subjects)
	if err != nil {
		return err
	}
	ledgers, err := stored()
	if err != nil {
		return err
	}

	changed := runs.Ledgers{}
	for i, s := range b.fresh {
		run, subject := s.run(), subjects[i]
		facts := fairplay.Facts{
			Evidence: s.evidence, Ticket: s.ticket, TicketUsed: s.prior.TicketUsed, Ledger: ledgers[run.Player.Seq],
			Restriction: subject.Restriction, Competition: b.competitions[s.ticket.Round.Competition],
		}
		if facts.ApplesReached, err = reached[i](); err != nil {
			return err
		}
		if facts.Removed, err = removed[i](); err != nil {
			return err
		}
		if original, similarity := index.Nearest(subject, s.evidence); similarity.Copied {
			facts.Copied = new(similarity.Flag(original.ID))
		}
		if ledger := b.rules.Judge(run, facts); !bytes.Equal(ledger, facts.Ledger) {
			ledgers[run.Player.Seq], changed[run.Player.Seq] = ledger, ledger
		}
		if facts.TicketUsed {
			s.record.Ticket = nil
		}
		run.RepeatedAt, s.restriction = subject.RepeatedAt, subject.Restriction
		s.record.Unindexed = index.Add(subject)
	}
	index.Save(b.tx)
	changed.Save(b.tx)
	return nil
}

// lockCompetitions also says which one each run is entered in, since a shared deal changes what it is compared with.
func (b *batch) lockCompetitions() (err error) {
	var seqs []int64
	for _, s := range b.fresh {
		if s.ticket.Round.Competition != 0 {
			seqs = append(seqs, s.ticket.Round.Competition)
		}
	}
	b.competitions, err = competitions.LockForRuns(b.tx, seqs)
	for _, s := range b.fresh {
		if c := b.competitions[s.ticket.Round.Competition]; c != nil {
			fairplay.Enter(s.run(), c, int(s.ticket.Round.Number))
		}
	}
	return err
}

func (b *batch) applesReached(s *Submission) store.Pending[int] {
	if !s.prior.PlayedBefore {
		return func() (int, error) { return 0, nil }
	}
	return runs.ApplesReached(b.tx, &s.record)
}

package intake

import (
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/fairplay"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
	"github.com/snakeproof/snakeproof/internal/store/copies"
	"github.com/snakeproof/snakeproof/internal/store/runs"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

// lookups are what the database knows of a batch. Its lists are in the batch's order.
type lookups struct {
	players      map[accounts.TokenHash]model.Player
	priors       []runs.Prior
	subjects     []*copies.Subject
	index        *copies.Index
	competitions map[int64]*model.Competition
}

func recordsOf(batch []*submission) []*runs.Record {
	return xslices.Map(batch, func(s *submission) *runs.Record { return &s.record })
}

// lookUp also locks the batch's players and competitions.
func lookUp(tx *store.Tx, board engine.Board, batch []*submission) (known *lookups, err error) {
	records := recordsOf(batch)
	known = &lookups{
		players: accounts.LockHolders(tx, xslices.Map(batch, func(s *submission) accounts.TokenHash { return s.token })),
		priors:  runs.QueuePriors(tx, board, records),
		subjects: xslices.Map(records, func(r *runs.Record) *copies.Subject {
			return &copies.Subject{Run: &r.Run, Hashes: &r.Hashes, Public: true}
		}),
	}
	repeats := copies.QueueRepeats(tx, board, known.subjects)
	if known.index, err = copies.Look(tx, board, known.subjects); err != nil {
		return nil, err
	}
	for i, prior := range known.priors {
		records[i].PlayedBefore = prior.PlayedBefore && !prior.Retry
	}
	if err := repeats.Find(tx); err != nil {
		return nil, err
	}
	known.competitions, err = lockCompetitions(tx, batch)
	return known, err
}

// arrival is a submission that is not a retry.
type arrival struct {
	*submission
	subject *copies.Subject
	facts   fairplay.Facts
	// complaints are the service's, once the run is judged.
	complaints []string
}

// admit tells new runs from retries, and refuses the submissions whose token has ended.
func (in *Intake) admit(tx *store.Tx, batch []*submission, known *lookups) (fresh []*arrival, retries []*submission) {
	now := tx.Now()
	daily := in.dealer.DailyGame(batch[0].record.Board, now)
	for i, s := range batch {
		run, prior, subject := &s.record.Run, known.priors[i], known.subjects[i]
		player, holdsToken := known.players[s.token]
		if (!holdsToken || prior.Retry) && runs.IsLong(s.record.Canonical) {
			runs.DropLongReplay(tx, s.record.Key()) // a retried run may have another key, if it came with a competition's ticket
		}
		if !holdsToken {
			s.err = accounts.ErrWrongToken
			continue
		}
		if run.Seq, run.Player = prior.Seq, player; prior.Retry {
			retries = append(retries, s)
			continue
		}
		if c := known.competitions[s.ticket.Round.Competition]; c != nil && c.Shared {
			run.Competition.SealedUntil = &c.ClosesAt // which decides whether it may be said to copy a sealed run
		}
		run.SubmittedAt, run.Daily, run.RepeatedAt = now, run.Game == daily, subject.RepeatedAt
		facts := fairplay.Facts{Ticket: s.ticket, TicketUsed: prior.TicketUsed, Restriction: subject.Restriction}
		fresh = append(fresh, &arrival{submission: s, subject: subject, facts: facts})
	}
	return fresh, retries
}

// loadRetries answers each with the stored run as it now is.
func loadRetries(tx *store.Tx, retries []*submission) error {
	stored, err := runs.BySeq(tx, xslices.Map(retries, func(s *submission) int64 { return s.record.Seq }))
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
	return accounts.AddHistory(tx, found...)
}

package intake

import (
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/accounts"
	"github.com/snakeproof/snakeproof/internal/database"
	"github.com/snakeproof/snakeproof/internal/history"
	"github.com/snakeproof/snakeproof/internal/judge"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/runs"
	"github.com/snakeproof/snakeproof/internal/similar"
	"github.com/snakeproof/snakeproof/internal/xslices"
)

// lookups are what the database knows of a batch. Its lists are in the batch's order.
type lookups struct {
	players      map[accounts.TokenHash]model.Player
	priors       []runs.Prior
	subjects     []*similar.Subject
	index        *similar.Index
	competitions map[int64]*model.Competition
}

func recordsOf(batch []*submission) []*runs.Record {
	return xslices.Map(batch, func(s *submission) *runs.Record { return &s.record })
}

// lookUp also locks the batch's players and competitions.
func lookUp(tx *database.Tx, board engine.Board, batch []*submission) (known *lookups, err error) {
	records := recordsOf(batch)
	known = &lookups{
		players: accounts.LockHolders(tx, xslices.Map(batch, func(s *submission) accounts.TokenHash { return s.token })),
		priors:  runs.QueuePriors(tx, board, records),
		subjects: xslices.Map(records, func(r *runs.Record) *similar.Subject {
			return &similar.Subject{Run: &r.Run, Hashes: &r.Hashes, Public: true}
		}),
	}
	repeats := similar.QueueRepeats(tx, board, known.subjects)
	if known.index, err = similar.Look(tx, board, known.subjects); err != nil {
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
	subject *similar.Subject
	facts   judge.Facts
	// complaints are the service's, once the run is judged.
	complaints []string
}

// admit tells new runs from retries, and refuses the submissions whose token has ended.
func (in *Intake) admit(tx *database.Tx, batch []*submission, known *lookups) (fresh []*arrival, retries []*submission) {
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
		facts := judge.Facts{Ticket: s.ticket, TicketUsed: prior.TicketUsed, Restriction: subject.Restriction}
		fresh = append(fresh, &arrival{submission: s, subject: subject, facts: facts})
	}
	return fresh, retries
}

// loadRetries answers each with the stored run as it now is.
func loadRetries(tx *database.Tx, retries []*submission) error {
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
	return history.AddToRuns(tx, found...)
}

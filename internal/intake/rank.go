package intake

import (
	"github.com/snakeproof/snakeproof/internal/database"
	"github.com/snakeproof/snakeproof/internal/event"
	"github.com/snakeproof/snakeproof/internal/journal"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/standings"
)

// bestCase is the change to the standings if no new run is flagged. A flag can only take entries away from it.
// It is empty for rejected attempts, whose batch does not hold the board's lock.
func (in *Intake) bestCase(fresh []*arrival, retries []*submission) (change standings.Change) {
	report := func(run *model.Run) {
		if run != nil && run.Status != model.Rejected {
			change.Report = append(change.Report, standings.MainSlot(run))
		}
	}
	for _, a := range fresh {
		unflagged := in.rules.Judge(a.record.Run, a.facts).Run
		change.Offer = standings.AppendEntries(change.Offer, &unflagged)
		report(&unflagged)
	}
	for _, s := range retries {
		report(s.result.Run)
	}
	return change
}

// rank enters the new runs on their leaderboards, and gives every result its rank.
func rank(tx *database.Tx, update *standings.Update, batch []*submission) {
	var offers []standings.Entry
	for _, s := range batch {
		if s.result.Created {
			offers = standings.AppendEntries(offers, s.result.Run)
		}
	}
	reported := update.Finish(tx, offers)
	for _, s := range batch {
		if s.err != nil {
			continue
		}
		best := reported[standings.MainSlot(s.result.Run)]
		s.result.Rank, s.result.PersonalBest = best.Rank, best.Run == s.result.Run.Seq
		if s.result.Created && s.result.PersonalBest && best.Rank == 1 && !best.Tied {
			journal.Notices.Append(tx, describe(event.RecordSet, s.result.Run))
		}
	}
}

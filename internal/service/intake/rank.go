package intake

import (
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/journal"
	"github.com/snakeproof/snakeproof/internal/store/leaderboards"
)

// bestCase is the change to the standings if no new run is flagged. A flag can only take entries away from it.
// It is empty for rejected attempts, whose batch does not hold the board's lock.
func (in *Intake) bestCase(fresh []*arrival, retries []*submission) (change leaderboards.Change) {
	report := func(run *model.Run) {
		if run != nil && run.Status != model.Rejected {
			change.Report = append(change.Report, leaderboards.MainSlot(run))
		}
	}
	for _, a := range fresh {
		unflagged := in.rules.Judge(a.record.Run, a.facts).Run
		change.Offer = leaderboards.AppendEntries(change.Offer, &unflagged)
		report(&unflagged)
	}
	for _, s := range retries {
		report(s.result.Run)
	}
	return change
}

// rank enters the new runs on their leaderboards, and gives every result its rank.
func rank(tx *store.Tx, update *leaderboards.Update, batch []*submission) {
	var offers []leaderboards.Entry
	for _, s := range batch {
		if s.result.Created {
			offers = leaderboards.AppendEntries(offers, s.result.Run)
		}
	}
	reported := update.Finish(tx, offers)
	for _, s := range batch {
		if s.err != nil {
			continue
		}
		best := reported[leaderboards.MainSlot(s.result.Run)]
		s.result.Rank, s.result.PersonalBest = best.Rank, best.Run == s.result.Run.Seq
		if s.result.Created && s.result.PersonalBest && best.Rank == 1 && !best.Tied {
			journal.Notices.Append(tx, describe(event.RecordSet, s.result.Run))
		}
	}
}

package intake

import (
	"encoding/hex"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/competitions"
	"github.com/snakeproof/snakeproof/internal/store/runs"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

// A batch with no competition's ticket sends no statement for anything in this file.

// lockCompetitions returns the competitions that a batch has tickets for, by their numbers.
func lockCompetitions(tx *store.Tx, batch []*submission) (map[int64]*model.Competition, error) {
	var seqs []int64
	for _, s := range batch {
		if s.ticket.Round.Competition != 0 {
			seqs = append(seqs, s.ticket.Round.Competition)
		}
	}
	return competitions.LockForRuns(tx, seqs)
}

// seal takes all that could give a shared deal away out of a run's event, and schedules the event that opens it.
func seal(tx *store.Tx, r *runs.Record, e *event.Event) {
	competitions.ScheduleOpening(tx, r.Seq, *r.Competition.SealedUntil, event.Event{
		Type: event.RunOpened, RunID: r.ID, CompetitionID: r.Competition.ID, Game: e.Game, ReplaySHA256: e.ReplaySHA256, Salt: hex.EncodeToString(r.Salt),
	})
	e.SealedSHA256, e.ReplaySHA256, e.Game, e.Daily, e.RepeatedAt = hex.EncodeToString(r.Digest[:]), "", 0, false, nil
}

// compete makes the competitions' standings follow the new runs, which must be stored by now.
func compete(tx *store.Tx, entered map[int64]*model.Competition, fresh []*arrival) error {
	for _, c := range entered {
		if err := competitions.Add(tx, c, xslices.Map(fresh, func(a *arrival) *model.Run { return &a.record.Run })); err != nil {
			return err
		}
	}
	return nil
}

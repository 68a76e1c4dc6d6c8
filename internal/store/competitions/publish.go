package competitions

import (
	"context"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/journal"
)

const openingsPerStep = 250

// ScheduleOpening keeps the event that opens a sealed run until its competition is over.
func ScheduleOpening(tx *store.Tx, run *model.Run, e event.Event) {
	tx.Queue(`INSERT INTO openings (competition, run, event) VALUES ($1, $2, $3)`, run.Competition.Seq, run.Seq, e)
}

// owesOpenings selects a competition that is over at the time $1 and still has openings. It skips from each
// competition's openings to the next one's.
const owesOpenings = `
	WITH RECURSIVE owing (seq) AS (
		SELECT min(competition) FROM openings
		UNION ALL SELECT (SELECT min(competition) FROM openings WHERE competition > seq) FROM owing WHERE seq > 0)
	SELECT seq FROM owing WHERE sealed_until(seq) <= $1 LIMIT 1`

// Publish journals some of the openings and final standings that are due, and reports whether more may be.
func Publish(ctx context.Context, db *store.DB) (more bool, err error) {
	var due bool
	err = db.Background.Lookup(ctx, `
		SELECT EXISTS (`+owesOpenings+`)
			OR EXISTS (SELECT FROM competitions WHERE publish_cursor IS NOT NULL)`, []any{db.Now()}, &due)
	if err != nil || !due {
		return false, err
	}
	err = db.Background.Write(ctx, func(tx *store.Tx) error {
		opened, err := publishOpenings(tx)
		if err != nil {
			return err
		}
		published, err := publishStandings(tx)
		more = published || opened > 0
		return err
	})
	return more, err
}

func publishOpenings(tx *store.Tx) (int, error) {
	now := tx.Now()
	openings, err := store.Values[event.Event](tx, `
		DELETE FROM openings WHERE ctid = ANY (ARRAY(
			SELECT ctid FROM openings WHERE competition = (`+owesOpenings+`)
			ORDER BY run LIMIT $2 FOR UPDATE SKIP LOCKED))
		RETURNING event`, now, openingsPerStep)
	for i := range openings {
		openings[i].At = now
	}
	journal.Public.Append(tx, openings...)
	return len(openings), err
}

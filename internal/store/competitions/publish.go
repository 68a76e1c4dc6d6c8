package competitions

import (
	"context"
	"time"

	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/journal"
)

const openingsPerStep = 250

// ScheduleOpening keeps the event that opens a sealed run until it is due.
func ScheduleOpening(tx *store.Tx, run int64, due time.Time, opening event.Event) {
	tx.Queue(`INSERT INTO openings (due_at, run, event) VALUES ($1, $2, $3)`, due, run, opening)
}

// Publish journals some of the openings and final standings that are due, and reports whether more may be.
func Publish(ctx context.Context, db *store.DB) (more bool, err error) {
	var due bool
	err = db.Background.Lookup(ctx, `
		SELECT EXISTS (SELECT FROM openings WHERE due_at <= $1)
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
		more = published || opened == openingsPerStep
		return err
	})
	return more, err
}

func publishOpenings(tx *store.Tx) (int, error) {
	now := tx.Now()
	openings, err := store.Values[event.Event](tx, `
		DELETE FROM openings WHERE ctid = ANY (ARRAY(
			SELECT ctid FROM openings WHERE due_at <= $1 ORDER BY due_at, run LIMIT $2 FOR UPDATE SKIP LOCKED))
		RETURNING event`, now, openingsPerStep)
	for i := range openings {
		openings[i].At = now
	}
	journal.Public.Append(tx, openings...)
	return len(openings), err
}

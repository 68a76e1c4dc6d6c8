package competitions

import (
	"cmp"
	"slices"
	"time"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/journal"
)

var (
	errCancelled = model.Refuse(model.Conflict, "this competition is cancelled")
	errFinal     = model.Refuse(model.Conflict, "this competition is final, so only its name can change")
)

// Change lets edit alter the draft that would give a competition as it is, and stores the result.
func Change(tx *store.Tx, id string, edit func(*Draft) error) (*model.Competition, error) {
	was, err := byID(tx, id, ` FOR UPDATE`)
	if err != nil {
		return nil, err
	}
	var games []uint32
	tx.Queue(`SELECT games FROM competitions WHERE seq = $1`, was.Seq).Scan(&games)
	d := Draft{
		Name: was.Name, Mode: was.Mode, StartsAt: was.StartsAt, EndsAt: was.EndsAt, Clock: was.Clock,
		Division: was.Division, Require: was.Require, Shared: was.Shared, Private: was.Private(),
		Rounds: &was.Rounds, Attempts: store.OrNull(was.Attempts), GraceSeconds: new(int(was.Grace().Seconds())),
	}
	if err := cmp.Or(tx.Flush(), edit(&d)); err != nil {
		return nil, err
	}
	now := tx.Now()
	c, err := d.competition(was, now)
	if c == nil {
		return nil, err
	}
	redealt := d.Games != nil && !slices.Equal(d.Games, games)
	if err := cmp.Or(checkChange(was, c, redealt, now), err); err != nil {
		return nil, err
	}
	if redealt || was.Over(now) && !c.Over(now) { // The old deals have been shown.
		games = d.Games
	}
	tx.Queue(`UPDATE competitions SET (`+columns+`) = (`+values+`) WHERE id = $1`, row(c, games)...)
	if rulesOf(c) != rulesOf(was) {
		journal.Public.Append(tx, rulesEvent(tx, event.CompetitionChanged, c))
	}
	return c, nil
}

// checkChange refuses what would be unfair to those who have played. Their tickets and the keys of their entries also
// depend on the rules.
func checkChange(was, c *model.Competition, redealt bool, now time.Time) error {
	before, after := rulesOf(was), rulesOf(c)
	movesEnd := !after.EndsAt.Equal(before.EndsAt)
	after.EndsAt = before.EndsAt
	switch changesRules := redealt || after != before; {
	case was.Cancelled:
		return errCancelled
	case was.FinalAt != nil && (changesRules || movesEnd):
		return errFinal
	case was.Begun && changesRules:
		return model.Refuse(model.Conflict, "someone has begun to play, so only name and ends_at can change")
	case was.Begun && movesEnd && !now.Before(was.EndsAt):
		return model.Refuse(model.Conflict,
			"this competition ended at %s, so ends_at cannot change", was.EndsAt.Format(time.RFC3339))
	}
	return nil
}

// Cancel calls a competition off, unless it has been already. That ends it at once, which opens its sealed runs.
func Cancel(tx *store.Tx, id string) error {
	c, err := byID(tx, id, ` FOR UPDATE`)
	if err != nil || c.Cancelled {
		return err
	}
	if c.FinalAt != nil {
		return errFinal
	}
	tx.Queue(`
		UPDATE competitions SET cancelled = true, ends_at = least(ends_at, $2), closes_at = least(closes_at, $2)
		WHERE seq = $1`, c.Seq, tx.Now())
	journal.Public.Append(tx, event.Event{Type: event.CompetitionCancelled, At: tx.Now(), CompetitionID: c.ID})
	return nil
}

package competitions

import (
	"errors"
	"time"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/model/paging"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/journal"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

// standingsPerEvent keeps an event well under the 64 KiB that an entry of the public log can have.
const standingsPerEvent = 250

// MakeFinal freezes a competition's standings, unless it has already.
func MakeFinal(tx *store.Tx, id string) (*model.Competition, error) {
	c, err := byID(tx, id, ` FOR UPDATE`)
	if err != nil || c.FinalAt != nil {
		return c, err
	}
	if c.Cancelled {
		return nil, errCancelled
	}
	now := tx.Now()
	if !c.Over(now) {
		return nil, model.Refuse(model.Conflict,
			"this competition has not ended: runs count until %s", c.ClosesAt.Format(time.RFC3339))
	}
	if err := checkSettled(tx, c); err != nil {
		return nil, err
	}
	c.FinalAt = &now
	tx.Queue(`UPDATE competitions SET final_at = $2 WHERE seq = $1`, c.Seq, now)
	games, err := OpenedGames(tx, c)
	if err != nil {
		return nil, err
	}
	top, err := Standings(tx, c, paging.Request{Limit: standingsPerEvent}, nil)
	if err != nil {
		return nil, err
	}
	final := event.Event{Type: event.CompetitionFinal, At: now, CompetitionID: c.ID, Entrants: top.Total}
	journal.Notices.Append(tx, final)
	final.Games = games[c.Seq]
	journal.Public.Append(tx, final)
	publish(tx, c, 0, top)
	return c, nil
}

// Blockers returns the ids of the first few runs that must be ruled on before a competition can become final.
// A held run always has an open dispute.
func Blockers(tx *store.Tx, c *model.Competition) ([]string, error) {
	const most = 20
	return store.Values[string](tx, `
		SELECT (SELECT id FROM runs WHERE seq = d.run) FROM disputes d WHERE ruling IS NULL AND competition = $1
			AND (SELECT removed FROM entrants WHERE competition = $1 AND player = d.player) IS NOT TRUE
		LIMIT $2`, c.Seq, most)
}

// checkSettled refuses a competition whose standings may yet move.
func checkSettled(tx *store.Tx, c *model.Competition) error {
	disputed, err := Blockers(tx, c)
	if err != nil {
		return err
	}
	var pending bool
	err = tx.Row(`
		SELECT EXISTS (SELECT FROM attempts WHERE player = ANY (ARRAY(SELECT player FROM jobs)) AND competition = $1)`,
		c.Seq).Scan(&pending)
	switch {
	case err != nil:
		return err
	case len(disputed) > 0:
		return model.Refuse(model.Conflict,
			"run %s in this competition is held or disputed: rule on every such run first", disputed[0])
	case pending:
		return model.Refuse(model.Unavailable,
			"the standings are still following a ruling on an entrant; try again shortly")
	}
	return nil
}

// publish journals a page of final standings, and notes where the next begins.
func publish(tx *store.Tx, c *model.Competition, offset int, page Page) {
	if len(page.Entries) > 0 {
		journal.Public.Append(tx, event.Event{
			Type: event.CompetitionStandings, At: tx.Now(), CompetitionID: c.ID, Offset: offset,
			Standings: xslices.Map(page.Entries, func(s Standing) event.Standing {
				return event.Standing{
					Rank: s.Rank, PlayerID: s.PlayerID, Score: s.Score, Ticks: s.Ticks,
					RoundsPlayed: s.RoundsPlayed, Wins: s.Wins,
				}
			}),
		})
	}
	tx.Queue(`UPDATE competitions SET published = $2, publish_cursor = nullif($3, '') WHERE seq = $1`,
		c.Seq, offset+len(page.Entries), page.Next)
}

// publishStandings journals the next page of some final standings, and reports whether there was one.
func publishStandings(tx *store.Tx) (bool, error) {
	var (
		id, cursor string
		offset     int
	)
	err := tx.Row(`
		SELECT id, publish_cursor, published FROM competitions WHERE publish_cursor IS NOT NULL
		ORDER BY seq LIMIT 1 FOR UPDATE SKIP LOCKED`).Scan(&id, &cursor, &offset)
	if errors.Is(err, store.ErrNoRows) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	c, err := ByID(tx, id)
	if err != nil {
		return false, err
	}
	page, err := Standings(tx, c, paging.Request{Limit: standingsPerEvent, Cursor: cursor}, nil)
	publish(tx, c, offset, page)
	return true, err
}

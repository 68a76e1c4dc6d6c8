// Package competitions keeps competitions with their attempts and standings.
//
// A competition's standings are one more leaderboard of package leaderboards, with an entry for each
// player's [Total]. A new run changes it by [Add], and after a ruling [LockAndRecount] works it out afresh.
//
// Whatever could move the standings holds a shared lock on the competition's row. [Change], [Cancel] and [MakeFinal]
// take that row exclusively and no other lock. So they wait for the writes in flight, and cannot deadlock with them.
package competitions

import (
	"cmp"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/paging"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/modes"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

var errNoCompetition = model.Refuse(model.NotFound, "there is no competition with this id")

// query returns the competitions that a clause picks.
func query(tx *store.Tx, clause string, args ...any) ([]*model.Competition, error) {
	rows, err := store.Rows(tx, func(c *model.Competition) []any {
		return append(modes.Fields(&c.Mode),
			&c.Seq, &c.ID, &c.Name, (*string)(&c.Clock), (*string)(&c.Division), &c.Rounds, &c.Shared,
			&c.Attempts, (*string)(&c.Require), &c.StartsAt, &c.EndsAt, &c.ClosesAt, &c.CreatedAt, &c.FinalAt,
			&c.AdmitsPeople, &c.Invite, &c.Begun, &c.Cancelled)
	}, `
		SELECT played.*, c.seq, id, c.name, clock, division, rounds, games IS NOT NULL,
			attempts, require, starts_at, ends_at, closes_at, created_at, final_at, admits_people, invite, begun, cancelled
		FROM (SELECT * FROM competitions `+clause+`) c,
		LATERAL (SELECT `+modes.Columns+` FROM `+modes.Tables+` WHERE m.name = c.mode LIMIT 1) played`, args...)
	return xslices.Map(rows, func(c model.Competition) *model.Competition { return &c }), err
}

// ByID returns a competition.
func ByID(tx *store.Tx, id string) (*model.Competition, error) { return byID(tx, id, "") }

func byID(tx *store.Tx, id, lock string) (*model.Competition, error) {
	if !model.IsID(id) {
		return nil, errNoCompetition
	}
	found, err := query(tx, `WHERE id = $1`+lock, id)
	if len(found) == 0 {
		return nil, cmp.Or(err, errNoCompetition)
	}
	return found[0], nil
}

const list paging.List = 'k'

// List returns a page of the competitions, newest first. Only a moderator sees the private ones.
func List(tx *store.Tx, by model.Caller, page paging.Request) (paging.Page[*model.Competition], error) {
	return listWhere(tx, page, `(invite = '' OR $3)`, by.Moderates())
}

// Entered returns a page of the competitions in which a player is an entrant, newest first.
func Entered(tx *store.Tx, player int64, page paging.Request) (paging.Page[*model.Competition], error) {
	return listWhere(tx, page, `seq IN (SELECT competition FROM entrants WHERE player = $3 AND NOT removed)`, player)
}

func listWhere(tx *store.Tx, page paging.Request, condition string, arg any) (paging.Page[*model.Competition], error) {
	before, err := list.Before(page)
	if err != nil {
		return paging.Page[*model.Competition]{}, err
	}
	found, err := query(tx, `WHERE seq < $1 AND NOT cancelled AND `+condition+` ORDER BY seq DESC LIMIT $2`,
		before, page.Size()+1, arg)
	return paging.Cut(page, found, func(c *model.Competition) string { return list.Cursor(c.Seq) }), err
}

// OpenedGames returns the shared deals of those of the competitions that have ended, by their numbers.
func OpenedGames(tx *store.Tx, some ...*model.Competition) (map[int64][]uint32, error) {
	var over []int64
	for _, c := range some {
		if c.Shared && c.Over(tx.Now()) && !c.Cancelled {
			over = append(over, c.Seq)
		}
	}
	if len(over) == 0 {
		return nil, nil
	}
	var (
		opened = map[int64][]uint32{}
		seq    int64
		games  []uint32
	)
	const read = `SELECT seq, games FROM competitions WHERE seq = ANY ($1)`
	tx.Queue(read, over).ForEach([]any{&seq, &games}, func() error {
		opened[seq], games = games, nil
		return nil
	})
	return opened, tx.Flush()
}

// LockForRuns returns the numbered competitions, and keeps those in which a run could still count from becoming final.
func LockForRuns(tx *store.Tx, seqs []int64) (map[int64]*model.Competition, error) {
	if len(seqs) == 0 {
		return nil, nil
	}
	tx.Queue(`SELECT FROM competitions WHERE seq = ANY ($1) AND closes_at > $2 FOR SHARE`, seqs, tx.Now())
	found, err := query(tx, `WHERE seq = ANY ($1)`, seqs)
	bySeq := make(map[int64]*model.Competition, len(found))
	for _, c := range found {
		bySeq[c.Seq] = c
	}
	return bySeq, err
}

// enteredBy is true of the competitions that are not final, and for which the player $1 has taken a ticket.
const enteredBy = `final_at IS NULL AND (SELECT true FROM attempts WHERE player = $1 AND competition = seq LIMIT 1)`

// LockForRuling keeps a player's competitions from becoming final during a change to them or to one of their runs.
// It must come before the change's event is journaled, so that the event is on the right side of the final one.
func LockForRuling(tx *store.Tx, player int64) {
	tx.Queue(`SELECT FROM competitions WHERE `+enteredBy+` FOR SHARE`, player)
}

// NextEntered returns the first of a player's competitions after the numbered one that is not final, or nil.
func NextEntered(tx *store.Tx, player, after int64) (*model.Competition, error) {
	found, err := query(tx, `WHERE `+enteredBy+` AND seq > $2 ORDER BY seq LIMIT 1`, player, after)
	if len(found) == 0 {
		return nil, err
	}
	return found[0], nil
}

// All returns every competition.
func All(tx *store.Tx) ([]*model.Competition, error) { return query(tx, `ORDER BY seq`) }

// Package rejections groups the rejected attempts by client, mode, code and likely cause.
// The schema's function count_rejections keeps each group's counts, whenever a rejection is updated or deleted.
package rejections

import (
	"math"
	"time"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/paging"
	"github.com/snakeproof/snakeproof/internal/store"
)

// Add leaves new attempts for the background work to audit and count.
func Add(tx *store.Tx, attempts []int64) {
	tx.Queue(`INSERT INTO rejections (run, player) SELECT seq, player FROM runs WHERE seq = ANY ($1)`, attempts)
}

// Unaudited returns the numbers of the newest attempts whose cause has yet to be looked for.
func Unaudited(tx *store.Tx, limit int) ([]int64, error) {
	return store.Values[int64](tx, `SELECT run FROM rejections WHERE cause IS NULL ORDER BY run DESC LIMIT $1`, limit)
}

// place gives the rejections that a clause picks a cause, and puts each in its group. It passes over any that is
// being deleted, since the transaction that does so waits for our lock.
func place(tx *store.Tx, cause, clause string, args ...any) {
	tx.Queue(`SELECT lock_rejections()`)
	// Every row exists. The upsert and the full join keep the planner from a plan that is quadratic.
	tx.Queue(`
		WITH picked AS (
			SELECT j.*, coalesce(r.client, '') AS client, r.rejection_code AS code,
				(SELECT mode FROM seasons WHERE seq = r.season)
			FROM (SELECT run, `+cause+` AS cause FROM rejections `+clause+` FOR UPDATE SKIP LOCKED) j,
				LATERAL (SELECT * FROM runs WHERE seq = j.run LIMIT 1) r
		), groups AS (
			INSERT INTO rejection_groups (client, mode, code, cause)
			SELECT DISTINCT client, mode, code, coalesce(cause, '') FROM picked
			ON CONFLICT (client, mode, code, cause) DO UPDATE SET cause = excluded.cause RETURNING *
		)
		INSERT INTO rejections (run, player, cause, in_group)
		SELECT p.run, 0, p.cause, g.seq FROM picked p FULL JOIN groups g
			ON (g.client, g.mode, g.code, g.cause) = (p.client, p.mode, p.code, coalesce(p.cause, ''))
		ON CONFLICT (run) DO UPDATE SET cause = excluded.cause, in_group = excluded.in_group`, args...)
}

// SetCauses counts the first of some attempts under their likely causes, each of which may be empty.
func SetCauses(tx *store.Tx, attempts []int64, causes []string) {
	place(tx, `($2::text[])[array_position($1::bigint[], run)]`, `WHERE run = ANY ($1)`, attempts[:len(causes)], causes)
}

// CountOverdue counts attempts from before some time with no cause, until the audits catch up with them.
func CountOverdue(tx *store.Tx, before time.Time, limit int) {
	place(tx, `cause`, `WHERE in_group IS NULL AND (SELECT submitted_at FROM runs WHERE seq = run) < $1
		ORDER BY in_group, run LIMIT $2`, before, limit)
}

// MarkAccepted notes that a run has been made from an attempt.
func MarkAccepted(tx *store.Tx, attempt int64) {
	tx.Queue(`SELECT lock_rejections()`)
	tx.Queue(`UPDATE rejections SET accepted = true
		WHERE run = (SELECT run FROM rejections WHERE run = $1 AND NOT accepted FOR UPDATE SKIP LOCKED)`, attempt)
}

// Group is the kept attempts that were rejected alike.
type Group struct {
	ID                      int64
	Client                  *string
	Mode, Code              string
	LikelyCause             *string
	Runs, Players, Accepted int
	Accepting               bool
	LastAt                  time.Time
	RunID                   string
}

func query(tx *store.Tx, clause string, args ...any) ([]Group, error) {
	return store.Rows(tx, func(g *Group) []any {
		return []any{
			&g.ID, &g.Client, &g.Mode, &g.Code, &g.LikelyCause,
			&g.Runs, &g.Players, &g.Accepted, &g.Accepting, &g.LastAt, &g.RunID,
		}
	}, `
		SELECT g.seq, nullif(g.client, ''), g.mode, g.code, nullif(g.cause, ''), g.runs, g.players, g.accepted,
			(SELECT true FROM acceptances WHERE in_group = g.seq) IS NOT NULL, r.submitted_at, r.id
		FROM (SELECT * FROM rejection_groups `+clause+`) g, LATERAL (
			SELECT submitted_at, id FROM runs WHERE seq = `+latestIn(`g.seq`)+` LIMIT 1) r
		ORDER BY g.runs DESC, g.seq DESC`, args...)
}

// latestIn is the SQL for the number of a group's latest attempt. Asking with <= leaves only one index to go by.
func latestIn(group string) string {
	return `(SELECT run FROM rejections WHERE in_group <= ` + group + ` ORDER BY in_group DESC, run DESC LIMIT 1)`
}

// ByID returns a group.
func ByID(tx *store.Tx, id int64) (Group, error) {
	found, err := query(tx, `WHERE seq = $1`, id)
	if err != nil {
		return Group{}, err
	} else if len(found) == 0 {
		return Group{}, model.Refuse(model.NotFound, "there is no such group of rejections: GET /v1/rejections lists them")
	}
	return found[0], nil
}

const list paging.List = 'j'

// Groups returns a page of the groups, the largest first.
func Groups(tx *store.Tx, page paging.Request) (none paging.Page[Group], err error) {
	before := []int64{math.MaxInt64, 0}
	if page.Cursor != "" {
		if before, err = list.Parse(page.Cursor); err != nil || len(before) != 2 {
			return none, paging.ErrBadCursor
		}
	}
	found, err := query(tx, `WHERE (runs, seq) < ($1::bigint, $2) ORDER BY runs DESC, seq DESC LIMIT $3`,
		before[0], before[1], page.Size()+1)
	return paging.Cut(page, found, func(g Group) string { return list.Cursor(int64(g.Runs), g.ID) }), err
}

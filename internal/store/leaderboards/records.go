package leaderboards

import (
	"math"
	"time"

	"github.com/snakeproof/snakeproof/internal/model/paging"
	"github.com/snakeproof/snakeproof/internal/store"
)

// noteLeaders records who now leads some all-time leaderboards, unless that run has led there before.
func noteLeaders(tx *store.Tx, leaderboards []int64) {
	if len(leaderboards) > 0 {
		tx.Queue(`
			INSERT INTO records (leaderboard, sort_key, run, set_at)
			SELECT top.*, $2 FROM unnest($1::bigint[]) AS changed, LATERAL (
				SELECT leaderboard, sort_key, run FROM entries WHERE leaderboard = changed ORDER BY sort_key, run LIMIT 1
			) top ON CONFLICT DO NOTHING`, leaderboards, tx.Now())
	}
}

// Record is a run that took first place. Its Rank is the one that its result would have now.
type Record struct {
	Listed
	SetAt time.Time
	// BeatenAt is when the next better record was set, or nil for the one that stands.
	BeatenAt *time.Time
}

const recordList paging.List = 'b'

// Records returns a page of the runs that have led an all-time leaderboard and still count there, newest first.
func (v View) Records(tx *store.Tx) (page paging.Page[Record], err error) {
	// A page may be short after this many, so that one player's disqualified records cannot make it slow.
	const maxScanned = 2000
	// The cursor has a position, and the microsecond at which the record before it was set.
	from := []int64{math.MinInt64, 0, 0}
	if v.Page.Cursor != "" {
		if from, err = recordList.Parse(v.Page.Cursor); err != nil || len(from) != 3 {
			return page, paging.ErrBadCursor
		}
	}
	type row struct {
		Ranked
		setAt  time.Time
		counts bool
	}
	rows, err := store.Rows(tx, func(r *row) []any { return []any{(*int64)(&r.Key), &r.Run, &r.setAt, &r.counts} }, `
		SELECT sort_key, run, set_at, EXISTS (
			SELECT FROM runs r, LATERAL (SELECT * FROM players WHERE seq = r.player LIMIT 1) p
			WHERE r.seq = run AND r.status = 'verified' AND p.division = $2 AND NOT p.banned AND NOT p.deleted)
		FROM records WHERE leaderboard = $1 AND (sort_key, run) > ($3, $4) ORDER BY sort_key, run LIMIT $5`,
		int64(v.leaderboard()), string(v.Division), from[0], from[1], maxScanned)
	if err != nil {
		return page, err
	}

	var shown []Ranked
	beatenAt, wanted := from[2], Wanted{}
	for i, row := range rows {
		if row.counts {
			record := Record{SetAt: row.setAt}
			if beatenAt != 0 { // A record that was reinstated may be older than the one that it now comes before.
				record.BeatenAt = new(time.UnixMicro(max(beatenAt, row.setAt.UnixMicro())).UTC())
			}
			shown, page.Items, beatenAt = append(shown, row.Ranked), append(page.Items, record), row.setAt.UnixMicro()
			wanted.Add(v.leaderboard(), row.Key)
		}
		if full := len(shown) == v.Page.Size(); (full && i+1 < len(rows)) || i+1 == maxScanned {
			page.Next = recordList.Cursor(int64(row.Key), row.Run, beatenAt)
			break
		}
	}
	rank, err := Ranks(tx, wanted)
	if err != nil {
		return page, err
	}
	for i := range shown {
		shown[i].Rank = rank(v.leaderboard(), shown[i].Key)
	}
	listed, err := describe(tx, shown)
	for i := range listed {
		page.Items[i].Listed = listed[i]
	}
	return page, err
}

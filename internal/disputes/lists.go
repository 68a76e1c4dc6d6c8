package disputes

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/snakeproof/snakeproof/internal/database"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/paging"
)

const (
	queueList  paging.List = 'q'
	closedList paging.List = 'c'
	ownList    paging.List = 'd'
)

// Page is a part of a list of disputes.
type Page = paging.Page[model.Dispute]

func describePage(tx *database.Tx, reader model.Caller, page paging.Page[row]) (Page, error) {
	described, err := describe(tx, reader, page.Items)
	return Page{Items: described, Next: page.Next}, err
}

// Closed returns a page of the closed disputes, the latest ruling first.
func Closed(tx *database.Tx, reader model.Caller, page paging.Request) (Page, error) {
	before, err := closedList.Before(page)
	if err != nil {
		return Page{}, err
	}
	rows, err := query(tx, `disputes WHERE ruling < $1 ORDER BY ruling DESC LIMIT $2`, before, page.Size()+1)
	if err != nil {
		return Page{}, err
	}
	return describePage(tx, reader, paging.Cut(page, rows, func(d row) string { return closedList.Cursor(d.ruling) }))
}

// Own returns a page of the disputes about a player's runs, and of those in which they complained, newest first.
func Own(tx *database.Tx, player model.Caller, page paging.Request) (Page, error) {
	before, err := ownList.Before(page)
	if err != nil {
		return Page{}, err
	}
	rows, err := query(tx, `disputes WHERE seq = ANY (ARRAY(
			(SELECT seq FROM disputes WHERE player = $1 AND seq < $2 ORDER BY seq DESC LIMIT $3)
			UNION (SELECT DISTINCT dispute FROM complaints WHERE player = $1 AND dispute < $2 ORDER BY dispute DESC LIMIT $3)
		)) ORDER BY seq DESC LIMIT $3`, player.Seq, before, page.Size()+1)
	if err != nil {
		return Page{}, err
	}
	return describePage(tx, player, paging.Cut(page, rows, func(d row) string { return ownList.Cursor(d.seq) }))
}

// Queue returns a page of the open disputes, the best-ranked run first.
//
// It merges the leaderboards' queues by rank. Ranks move all the time, but the order within one
// leaderboard does not, so a cursor holds a place in each, and paging skips and repeats nothing.
func Queue(tx *database.Tx, reader model.Caller, page paging.Request) (Page, error) {
	type place struct{ leaderboard, key, seq int64 }
	places := map[int64]place{}
	if page.Cursor != "" {
		numbers, err := queueList.Parse(page.Cursor)
		if err != nil || len(numbers)%3 != 0 {
			return Page{}, paging.ErrBadCursor
		}
		for three := range slices.Chunk(numbers, 3) {
			places[three[0]] = place{three[0], three[1], three[2]}
		}
	}
	passed := slices.Collect(maps.Values(places))
	rows, err := query(tx, `(
			WITH RECURSIVE queue (leaderboard) AS (
				SELECT min(leaderboard) FROM disputes WHERE ruling IS NULL
				UNION ALL SELECT (SELECT min(leaderboard) FROM disputes WHERE ruling IS NULL AND leaderboard > queue.leaderboard)
				FROM queue WHERE leaderboard IS NOT NULL)
			SELECT d.* FROM queue
			LEFT JOIN unnest($1::bigint[], $2::bigint[], $3::bigint[]) AS passed (leaderboard, sort_key, seq) USING (leaderboard),
			LATERAL (
				SELECT * FROM disputes
				WHERE ruling IS NULL AND leaderboard = queue.leaderboard AND (sort_key, seq) > (coalesce(passed.sort_key, 0), coalesce(passed.seq, 0))
				ORDER BY sort_key, seq LIMIT $4
			) d
		) heads`,
		database.Column(passed, func(p place) int64 { return p.leaderboard }),
		database.Column(passed, func(p place) int64 { return p.key }),
		database.Column(passed, func(p place) int64 { return p.seq }),
		page.Size()+1)
	if err != nil {
		return Page{}, err
	}
	slices.SortFunc(rows, func(a, b row) int {
		return cmp.Or(cmp.Compare(cmp.Or(a.Rank, math.MaxInt), cmp.Or(b.Rank, math.MaxInt)), cmp.Compare(a.key, b.key), cmp.Compare(a.seq, b.seq))
	})
	return describePage(tx, reader, paging.Cut(page, rows, func(row) string {
		for _, d := range rows[:page.Size()] {
			places[int64(d.leaderboard)] = place{int64(d.leaderboard), int64(d.key), d.seq}
		}
		var numbers []int64
		for _, leaderboard := range slices.Sorted(maps.Keys(places)) {
			numbers = append(numbers, leaderboard, places[leaderboard].key, places[leaderboard].seq)
		}
		return queueList.Cursor(numbers...)
	}))
}

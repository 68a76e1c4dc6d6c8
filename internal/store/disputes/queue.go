package disputes

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/paging"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

// Queue returns a page of the open disputes, the best-ranked run first.
func Queue(tx *store.Tx, reader model.Caller, page paging.Request) (Page, error) {
	return readQueue(tx, reader, page, `ruling IS NULL`)
}

// QueueOf is [Queue] for the runs of one player.
func QueueOf(tx *store.Tx, reader model.Caller, player model.Player, page paging.Request) (Page, error) {
	return readQueue(tx, reader, page, `ruling IS NULL AND player = $5`, player.Seq)
}

func readQueue(tx *store.Tx, reader model.Caller, page paging.Request, wanted string, args ...any) (Page, error) {
	at, err := parseQueueCursor(queueList, page.Cursor)
	if err != nil {
		return Page{}, err
	}
	rows, err := at.following(tx, wanted, `SELECT * FROM disputes WHERE `+wanted+` AND `+afterCursor+` ORDER BY sort_key, seq`, page.Size()+1, args...)
	if err != nil {
		return Page{}, err
	}
	return describePage(tx, reader, paging.Cut(page, rows, func(row) string { return at.after(queueList, rows[:page.Size()]) }))
}

// queueCursor has a position for each leaderboard's queue.
//
// The queues are merged by rank. Ranks move all the time, but the order within one leaderboard does not, so paging skips and repeats nothing.
type queueCursor map[int64]position

type position struct{ leaderboard, key, seq int64 }

func parseQueueCursor(list paging.List, cursor string) (queueCursor, error) {
	at := queueCursor{}
	if cursor == "" {
		return at, nil
	}
	numbers, err := list.Parse(cursor)
	if err != nil || len(numbers)%3 != 0 {
		return nil, paging.ErrBadCursor
	}
	for three := range slices.Chunk(numbers, 3) {
		at[three[0]] = position{three[0], three[1], three[2]}
	}
	return at, nil
}

// after moves the cursor past some rows, and writes it.
func (at queueCursor) after(list paging.List, passed []row) string {
	for _, d := range passed {
		at[int64(d.leaderboard)] = position{int64(d.leaderboard), int64(d.key), d.seq}
	}
	var numbers []int64
	for _, leaderboard := range slices.Sorted(maps.Keys(at)) {
		numbers = append(numbers, leaderboard, at[leaderboard].key, at[leaderboard].seq)
	}
	return list.Cursor(numbers...)
}

// afterCursor is the condition by which a query for [queueCursor.following] reads one leaderboard's queue.
const afterCursor = `leaderboard = queue.leaderboard AND (sort_key, seq) > (coalesce(passed.sort_key, 0), coalesce(passed.seq, 0))`

// following takes up to limit rows from a query for each leaderboard that has a wanted dispute, and merges them by rank. Its args begin at $5.
func (at queueCursor) following(tx *store.Tx, wanted, forEach string, limit int, args ...any) ([]row, error) {
	passed := slices.Collect(maps.Values(at))
	rows, err := query(tx, `(
			WITH RECURSIVE queue (leaderboard) AS (
				SELECT min(leaderboard) FROM disputes WHERE `+wanted+`
				UNION ALL SELECT (SELECT min(leaderboard) FROM disputes WHERE `+wanted+` AND leaderboard > queue.leaderboard)
				FROM queue WHERE leaderboard IS NOT NULL)
			SELECT d.* FROM queue
			LEFT JOIN unnest($1::bigint[], $2::bigint[], $3::bigint[]) AS passed (leaderboard, sort_key, seq) USING (leaderboard),
			LATERAL (`+forEach+` LIMIT $4) d
		) heads`,
		append([]any{
			xslices.Map(passed, func(p position) int64 { return p.leaderboard }),
			xslices.Map(passed, func(p position) int64 { return p.key }),
			xslices.Map(passed, func(p position) int64 { return p.seq }),
			limit,
		}, args...)...)
	slices.SortFunc(rows, func(a, b row) int {
		return cmp.Or(cmp.Compare(cmp.Or(a.Rank, math.MaxInt), cmp.Or(b.Rank, math.MaxInt)), cmp.Compare(a.key, b.key), cmp.Compare(a.seq, b.seq))
	})
	return rows, err
}

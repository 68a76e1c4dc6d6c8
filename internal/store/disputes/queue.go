package disputes

import (
	"cmp"
	"maps"
	"slices"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/paging"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/leaderboards"
	"github.com/snakeproof/snakeproof/internal/store/runs"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

// A queue has open disputes in the order of one leaderboard. The service's own doubts are in the queue that has the
// leaderboard's number. Those that only players have raised wait in later ones, numbered by [queue.in].
// A dispute's queue is stored in its column leaderboard.
type queue int64

// unrankable takes the leaderboard's place for the runs that cannot rank, whatever the ruling.
const unrankable = 0

// A turn orders the kinds of queue. Accounts and poor runs cost nothing, so no number of them may get ahead of a
// held run, or of a complaint by a player who was there before them.
type turn int64

const (
	ofService     turn = iota
	ofEstablished      // ranked, or the run's owner, with an account that is a day old
	ofNewcomers        // the same, with a younger one
	ofUnranked

	turns = 10 // They fit the last digit of an all-time leaderboard's number, which is 0.
)

func queueOf(run *model.Run) queue {
	if !run.Player.Ranks() || run.Status == model.Rejected || run.Result.Apples == 0 {
		return unrankable
	}
	return queue(leaderboards.Main(run.Season.Seq, run.Player.Division))
}

// in returns a later queue for one of the service's. The later its turn, the lower its number.
func (q queue) in(t turn) queue { return -q - queue(t) }

func (q queue) turn() turn { return turn(-q % turns) }

func (q queue) leaderboard() leaderboards.Leaderboard {
	return leaderboards.Leaderboard(max(q, -q) / turns * turns)
}

// place orders all queues.
func (q queue) place() turn {
	if q.leaderboard() == unrankable {
		return turns + q.turn()
	}
	return q.turn()
}

var queued = store.NewTable(
	store.Column("seq bigint", func(r *model.Run) int64 { return r.Seq }),
	store.Column("queue bigint", func(r *model.Run) int64 { return int64(queueOf(r)) }),
)

// Requeue moves the disputes about some runs to their place after a change in their player's division or ban.
func Requeue(tx *store.Tx, moved []*model.Run) {
	args := queued.Args(moved)
	args["runs"] = runs.Seqs(moved)
	tx.Queue(`
		UPDATE disputes SET leaderboard = CASE WHEN leaderboard < 0 THEN leaderboard % 10 - r.queue ELSE r.queue END
		FROM `+queued.SQL+` r WHERE run = ANY (@runs) AND run = r.seq AND abs(leaderboard) / 10 * 10 <> r.queue`, args)
}

// Queue returns a page of the open disputes. They go by their turns, and within each the best-ranked run is first.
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
	forEach := `SELECT * FROM disputes WHERE ` + wanted + ` AND ` + afterCursor + ` ORDER BY sort_key, seq`
	rows, err := at.following(tx, wanted, forEach, page.Size()+1, args...)
	if err != nil {
		return Page{}, err
	}
	return describePage(tx, reader, rows, page.Size(), func(taken []row) string { return at.after(queueList, taken) })
}

// queueCursor has a position for each queue. The queues are merged by rank. Ranks move all the time, but the order
// within one queue does not, so paging skips and repeats nothing.
type queueCursor map[int64]position

type position struct{ queue, key, seq int64 }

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
		at[int64(d.queue)] = position{int64(d.queue), int64(d.key), d.seq}
	}
	var numbers []int64
	for _, q := range slices.Sorted(maps.Keys(at)) {
		numbers = append(numbers, q, at[q].key, at[q].seq)
	}
	return list.Cursor(numbers...)
}

// afterCursor is the condition by which a query for [queueCursor.following] reads one queue.
const afterCursor = `leaderboard = queue.leaderboard
	AND (sort_key, seq) > (coalesce(passed.sort_key, 0), coalesce(passed.seq, 0))`

// following takes up to limit rows from a query for each queue that has a wanted dispute, and merges them by rank.
// Its args begin at $5. The recursion steps from one queue to the next by index, where DISTINCT would read every row.
func (at queueCursor) following(tx *store.Tx, wanted, forEach string, limit int, args ...any) ([]row, error) {
	passed := slices.Collect(maps.Values(at))
	rows, err := query(tx, `(
			WITH RECURSIVE queue (leaderboard) AS (
				SELECT min(leaderboard) FROM disputes WHERE `+wanted+`
				UNION ALL
				SELECT (SELECT min(leaderboard) FROM disputes WHERE `+wanted+` AND leaderboard > queue.leaderboard)
				FROM queue WHERE leaderboard IS NOT NULL)
			SELECT d.* FROM queue
			LEFT JOIN unnest($1::bigint[], $2::bigint[], $3::bigint[]) AS passed (leaderboard, sort_key, seq)
				USING (leaderboard),
			LATERAL (`+forEach+` LIMIT $4) d
		) heads`,
		append([]any{
			xslices.Map(passed, func(p position) int64 { return p.queue }),
			xslices.Map(passed, func(p position) int64 { return p.key }),
			xslices.Map(passed, func(p position) int64 { return p.seq }),
			limit,
		}, args...)...)
	slices.SortFunc(rows, func(a, b row) int {
		return cmp.Or(cmp.Compare(a.queue.place(), b.queue.place()), a.Rank-b.Rank,
			cmp.Compare(a.key, b.key), cmp.Compare(a.seq, b.seq))
	})
	return rows, err
}

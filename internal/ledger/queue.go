package ledger

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/standings"
)

// Disputes returns a page of the open disputes, the best-ranked run first, or of the closed ones, the latest ruling first.
func (l *Ledger) Disputes(ctx context.Context, status client.DisputeStatus, page client.Page) (client.DisputePage, error) {
	var pick func(context.Context, pgx.Tx, client.Page) ([]*storedDispute, client.Cursor, error)
	switch cmp.Or(status, client.Open) {
	case client.Open:
		pick = pickOpen
	case client.Closed:
		pick = pickClosed
	default:
		return client.DisputePage{}, Refuse(InvalidParameter, "status must be open or closed")
	}
	return read(ctx, l, func(ctx context.Context, tx pgx.Tx) (answer client.DisputePage, err error) {
		disputes, next, err := pick(ctx, tx, page)
		if err != nil {
			return answer, err
		}
		answer.Disputes, err = describeDisputes(ctx, tx, disputes, nil)
		answer.NextCursor = next
		return answer, err
	})
}

func pickClosed(ctx context.Context, tx pgx.Tx, page client.Page) ([]*storedDispute, client.Cursor, error) {
	p, err := closedList.newestFirst(page)
	if err != nil {
		return nil, "", err
	}
	disputes, err := queryDisputes(ctx, tx, `disputes WHERE ruling < $1 ORDER BY ruling DESC LIMIT $2`, p.before, p.limit+1)
	disputes, next := cut(p, disputes, func(d *storedDispute) int64 { return *d.ruling })
	return disputes, next, err
}

// pickOpen merges the leaderboards' queues by rank. Ranks move all the time, but the order within
// one leaderboard does not, so a cursor holds a place in each, and paging skips and repeats nothing.
func pickOpen(ctx context.Context, tx pgx.Tx, page client.Page) ([]*storedDispute, client.Cursor, error) {
	type place struct{ leaderboard, key, seq int64 }
	places := map[int64]place{}
	if page.Cursor != "" {
		numbers, err := queueList.parse(page.Cursor)
		if err != nil || len(numbers)%3 != 0 {
			return nil, "", errBadCursor
		}
		for three := range slices.Chunk(numbers, 3) {
			places[three[0]] = place{three[0], three[1], three[2]}
		}
	}
	limit, passed := cmp.Or(page.Limit, defaultLimit), slices.Collect(maps.Values(places))
	disputes, err := queryDisputes(ctx, tx, `(
			SELECT d.* FROM (SELECT DISTINCT leaderboard FROM disputes WHERE ruling IS NULL) queue
			LEFT JOIN unnest($1::bigint[], $2::bigint[], $3::bigint[]) AS passed (leaderboard, sort_key, seq) USING (leaderboard),
			LATERAL (
				SELECT * FROM disputes
				WHERE ruling IS NULL AND leaderboard = queue.leaderboard AND (sort_key, seq) > (coalesce(passed.sort_key, 0), coalesce(passed.seq, 0))
				ORDER BY sort_key, seq LIMIT $4
			) d
		) heads`,
		column(passed, func(p place) int64 { return p.leaderboard }),
		column(passed, func(p place) int64 { return p.key }),
		column(passed, func(p place) int64 { return p.seq }),
		limit+1)
	if err != nil {
		return nil, "", err
	}
	slices.SortFunc(disputes, func(a, b *storedDispute) int {
		return cmp.Or(cmp.Compare(a.urgency(), b.urgency()), cmp.Compare(a.key, b.key), cmp.Compare(a.seq, b.seq))
	})
	if len(disputes) <= limit {
		return disputes, "", nil
	}
	for _, d := range disputes[:limit] {
		places[int64(d.leaderboard)] = place{int64(d.leaderboard), int64(d.key), d.seq}
	}
	var numbers []int64
	for _, leaderboard := range slices.Sorted(maps.Keys(places)) {
		numbers = append(numbers, leaderboard, places[leaderboard].key, places[leaderboard].seq)
	}
	return disputes[:limit], queueList.cursor(numbers...), nil
}

// storedDispute is a dispute's row, with its rank.
type storedDispute struct {
	seq, run    int64
	leaderboard standings.Leaderboard
	key         standings.SortKey
	ruling      *int64
	client.Dispute
}

// urgency is the rank, or last of all for a run that has none.
func (d *storedDispute) urgency() int {
	if d.Rank == nil {
		return math.MaxInt
	}
	return *d.Rank
}

// queryDisputes reads and ranks the disputes that follow FROM.
func queryDisputes(ctx context.Context, tx pgx.Tx, from string, args ...any) ([]*storedDispute, error) {
	rows, _ := tx.Query(ctx, `SELECT seq, run, leaderboard, sort_key, ruling, id, opened_at FROM `+from, args...)
	wanted := standings.Wanted{}
	disputes, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (*storedDispute, error) {
		d := new(storedDispute)
		err := row.Scan(&d.seq, &d.run, &d.leaderboard, &d.key, &d.ruling, &d.ID, &d.OpenedAt)
		if d.leaderboard != unrankable {
			wanted.Add(d.leaderboard, d.key)
		}
		return d, err
	})
	if err != nil {
		return nil, err
	}
	rank, err := standings.Ranks(ctx, tx, wanted)
	if err != nil {
		return nil, err
	}
	for _, d := range disputes {
		if d.leaderboard != unrankable {
			d.Rank = new(rank(d.leaderboard, d.key))
		}
	}
	return disputes, nil
}

var errNoDispute = Refuse(NotFound, "there is no dispute with this id")

// oneDispute describes the dispute that a clause picks.
func oneDispute(ctx context.Context, tx pgx.Tx, reasonsOf *int64, clause string, args ...any) (client.Dispute, error) {
	found, err := queryDisputes(ctx, tx, `disputes `+clause, args...)
	if err != nil {
		return client.Dispute{}, err
	}
	described, err := describeDisputes(ctx, tx, found, reasonsOf)
	if err != nil || len(described) == 0 {
		return client.Dispute{}, cmp.Or(err, errNoDispute)
	}
	return described[0], nil
}

// describeDisputes adds each one's run, ruling and reasons: all of them, or those of one player.
func describeDisputes(ctx context.Context, tx pgx.Tx, disputes []*storedDispute, reasonsOf *int64) ([]client.Dispute, error) {
	runs, err := runsBySeq(ctx, tx, column(disputes, func(d *storedDispute) int64 { return d.run }))
	if err != nil {
		return nil, err
	}
	rulings, err := queryHistory(ctx, tx, `WHERE h.seq = ANY ($1)`, column(disputes, func(d *storedDispute) *int64 { return d.ruling }))
	if err != nil {
		return nil, err
	}
	for _, d := range disputes {
		d.Status, d.Run, d.RunID, d.Reasons = client.Open, runs[d.run].Run, runs[d.run].ID, []client.Complaint{}
		if d.ruling != nil {
			d.Status, d.Ruling = client.Closed, &rulings[slices.IndexFunc(rulings, func(h historyLine) bool { return h.seq == *d.ruling })].Action
		}
	}

	rows, _ := tx.Query(ctx, `
		SELECT d.place, p.id, p.name, c.reason, c.made_at
		FROM unnest($1::bigint[]) WITH ORDINALITY AS d (seq, place),
		LATERAL (SELECT * FROM complaints WHERE dispute = d.seq AND ($2::bigint IS NULL OR player = $2) ORDER BY seq LIMIT $3) c
		LEFT JOIN LATERAL (SELECT id, name FROM players WHERE seq = c.player LIMIT 1) p ON true
		ORDER BY c.seq`,
		column(disputes, func(d *storedDispute) int64 { return d.seq }), reasonsOf, maxReasonsShown)
	var (
		place    int
		id, name *string
		c        client.Complaint
	)
	_, err = pgx.ForEachRow(rows, []any{&place, &id, &name, &c.Reason, &c.At}, func() error {
		d := disputes[place-1]
		c.RunID, c.Player = d.RunID, nil
		if id != nil {
			c.Player = &client.PlayerRef{ID: *id, Name: *name}
		}
		d.Reasons = append(d.Reasons, c)
		return nil
	})
	return column(disputes, func(d *storedDispute) client.Dispute { return d.Dispute }), err
}

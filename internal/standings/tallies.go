package standings

import (
	"context"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"
)

// rootNode is the root's number in the tallies table. A leaf's is the start of its range.
const rootNode SortKey = -1

// tallies are the parts of some leaderboards' tallies that one transaction needs.
type tallies map[Leaderboard]*tally

// Wanted lists, for each leaderboard, the keys whose ranks are asked for.
type Wanted map[Leaderboard][]SortKey

// Add asks for the rank of key on a leaderboard.
func (w Wanted) Add(leaderboard Leaderboard, key SortKey) {
	w[leaderboard] = append(w[leaderboard], key)
}

// Ranks returns a function that gives the rank which each wanted key has, or would have, on its leaderboard.
func Ranks(ctx context.Context, tx pgx.Tx, wanted Wanted) (func(Leaderboard, SortKey) int, error) {
	loaded := tallies{}
	err := loaded.load(ctx, tx, wanted)
	return func(leaderboard Leaderboard, key SortKey) int { return loaded[leaderboard].rank(key) }, err
}

// load reads what is still missing of each leaderboard's root, and of the leaves that hold the wanted keys.
func (ts tallies) load(ctx context.Context, tx pgx.Tx, wanted Wanted) error {
	var missing []int64
	for leaderboard := range wanted {
		if ts[leaderboard] == nil {
			missing = append(missing, int64(leaderboard))
		}
	}
	var roots pgx.Batch
	ts.queueRoots(&roots, missing)
	if err := send(ctx, tx, &roots); err != nil {
		return err
	}
	if err := ts.loadLeaves(ctx, tx, wanted); err != nil {
		return fmt.Errorf("standings: %w", err)
	}
	return nil
}

// leaderboardsOf returns the seats' leaderboards, each once.
func leaderboardsOf(seats []Seat) []int64 {
	leaderboards := make([]int64, len(seats))
	for i, seat := range seats {
		leaderboards[i] = int64(seat.Leaderboard)
	}
	slices.Sort(leaderboards)
	return slices.Compact(leaderboards)
}

// queueRoots adds the query for some leaderboards' roots or, where there is none, their few keys.
func (ts tallies) queueRoots(batch *pgx.Batch, leaderboards []int64) {
	if len(leaderboards) == 0 {
		return
	}
	batch.Queue(`
		SELECT wanted.leaderboard, root.bins,
			CASE WHEN root.bins IS NULL THEN
				ARRAY(SELECT sort_key FROM entries WHERE leaderboard = wanted.leaderboard ORDER BY sort_key)
			END
		FROM unnest($1::bigint[]) AS wanted (leaderboard)
		LEFT JOIN LATERAL (SELECT bins FROM tallies WHERE leaderboard = wanted.leaderboard AND node = $2 LIMIT 1) root ON true`,
		leaderboards, int64(rootNode)).Query(ts.scanRoots)
}

func (ts tallies) scanRoots(rows pgx.Rows) error {
	var (
		leaderboard int64
		bins        []byte
		keys        []int64
	)
	_, err := pgx.ForEachRow(rows, []any{&leaderboard, &bins, &keys}, func() error {
		if bins == nil {
			ts[Leaderboard(leaderboard)] = tallyOf(keys)
			return nil
		}
		root, err := decodeHistogram(bins)
		if err != nil || len(root) == 0 || root[0].key != 0 {
			return errDamagedTally
		}
		ts[Leaderboard(leaderboard)] = &tally{root: root, leaves: map[SortKey]histogram{}, stored: true}
		return nil
	})
	return err
}

func (ts tallies) loadLeaves(ctx context.Context, tx pgx.Tx, wanted Wanted) error {
	var leaderboards, nodes []int64
	for leaderboard, keys := range wanted {
		t := ts[leaderboard]
		for _, key := range keys {
			start := t.leafOf(key)
			if _, asked := t.leaves[start]; !asked {
				t.leaves[start] = nil
				leaderboards, nodes = append(leaderboards, int64(leaderboard)), append(nodes, int64(start))
			}
		}
	}
	if len(nodes) == 0 {
		return nil
	}
	rows, _ := tx.Query(ctx, `
		SELECT wanted.leaderboard, wanted.node, leaf.bins
		FROM unnest($1::bigint[], $2::bigint[]) AS wanted (leaderboard, node),
		LATERAL (SELECT bins FROM tallies WHERE leaderboard = wanted.leaderboard AND node = wanted.node LIMIT 1) leaf`,
		leaderboards, nodes)
	var (
		leaderboard, node int64
		bins              []byte
	)
	tag, err := pgx.ForEachRow(rows, []any{&leaderboard, &node, &bins}, func() (err error) {
		ts[Leaderboard(leaderboard)].leaves[SortKey(node)], err = decodeHistogram(bins)
		return err
	})
	if err == nil && tag.RowsAffected() != int64(len(nodes)) {
		return errDamagedTally
	}
	return err
}

// queueSave adds the storing of every changed node to batch.
func (ts tallies) queueSave(batch *pgx.Batch) {
	var (
		leaderboards, nodes []int64
		bins                [][]byte
	)
	for leaderboard, t := range ts {
		for node, h := range t.settle() {
			leaderboards, nodes, bins = append(leaderboards, int64(leaderboard)), append(nodes, int64(node)), append(bins, h.encode())
		}
	}
	if len(nodes) > 0 {
		batch.Queue(`
			INSERT INTO tallies (leaderboard, node, bins)
			SELECT * FROM unnest($1::bigint[], $2::bigint[], $3::bytea[])
			ON CONFLICT (leaderboard, node) DO UPDATE SET bins = excluded.bins`,
			leaderboards, nodes, bins)
	}
}

package standings

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"
)

// Miscounted returns the leaderboards whose stored tallies do not agree with their entries.
func Miscounted(ctx context.Context, tx pgx.Tx) ([]Leaderboard, error) {
	rows, _ := tx.Query(ctx, `SELECT DISTINCT leaderboard FROM tallies ORDER BY leaderboard`)
	counted, err := pgx.CollectRows(rows, pgx.RowTo[Leaderboard])
	if err != nil {
		return nil, fmt.Errorf("list tallies: %w", err)
	}
	var miscounted []Leaderboard
	for _, leaderboard := range counted {
		switch err := checkTally(ctx, tx, leaderboard); {
		case errors.Is(err, errDamagedTally):
			miscounted = append(miscounted, leaderboard)
		case err != nil:
			return nil, err
		}
	}
	return miscounted, nil
}

func checkTally(ctx context.Context, tx pgx.Tx, leaderboard Leaderboard) error {
	var (
		actual histogram
		keys   []SortKey
		b      bin
	)
	rows, _ := tx.Query(ctx, `SELECT sort_key, count(*) FROM entries WHERE leaderboard = $1 GROUP BY sort_key ORDER BY sort_key`, int64(leaderboard))
	_, err := pgx.ForEachRow(rows, []any{(*int64)(&b.key), &b.count}, func() error {
		actual, keys = append(actual, b), append(keys, b.key)
		return nil
	})
	if err != nil {
		return fmt.Errorf("count entries: %w", err)
	}
	if len(keys) > 0 && keys[0] < 0 {
		return errDamagedTally
	}
	loaded := tallies{}
	if err := loaded.load(ctx, tx, Wanted{leaderboard: keys}); err != nil {
		return err
	}
	t := loaded[leaderboard]
	var stored histogram
	for _, leaf := range t.root {
		if t.leaves[leaf.key].total() != leaf.count {
			return errDamagedTally
		}
		stored = append(stored, t.leaves[leaf.key]...)
	}
	if !slices.Equal(stored, actual) {
		return errDamagedTally
	}
	return nil
}

package leaderboards

import (
	"errors"
	"slices"

	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

// Miscounted returns the leaderboards whose tallies do not agree with their entries, or are missing.
func Miscounted(tx *store.Tx) ([]Leaderboard, error) {
	counted, err := store.Values[Leaderboard](tx, `
		SELECT leaderboard FROM tallies
		UNION SELECT leaderboard FROM entries GROUP BY leaderboard HAVING count(*) > $1 ORDER BY 1`, maxUncounted)
	if err != nil {
		return nil, err
	}
	var miscounted []Leaderboard
	for _, leaderboard := range counted {
		switch err := checkTally(tx, leaderboard); {
		case errors.Is(err, errDamagedTally):
			miscounted = append(miscounted, leaderboard)
		case err != nil:
			return nil, err
		}
	}
	return miscounted, nil
}

func countEntries(tx *store.Tx, leaderboard Leaderboard) (histogram, error) {
	return store.Rows(tx, func(b *bin) []any { return []any{(*int64)(&b.key), &b.count} },
		`SELECT sort_key, count(*) FROM entries WHERE leaderboard = $1 GROUP BY sort_key ORDER BY sort_key`,
		int64(leaderboard))
}

func checkTally(tx *store.Tx, leaderboard Leaderboard) error {
	actual, err := countEntries(tx, leaderboard)
	if err != nil {
		return err
	}
	loaded := tallies{}
	if err := loaded.load(tx, Wanted{leaderboard: nil}); err != nil {
		return err
	}
	t := loaded[leaderboard]
	if err := loaded.load(tx, Wanted{leaderboard: xslices.Map(t.root, func(b bin) SortKey { return b.key })}); err != nil {
		return err
	}
	var stored histogram
	for _, leaf := range t.root {
		stored = append(stored, t.leaves[leaf.key]...)
	}
	if !slices.Equal(stored, actual) {
		return errDamagedTally
	}
	return nil
}

// Recount replaces a leaderboard's tally with one made from its entries. It reads them all.
func Recount(tx *store.Tx, leaderboard Leaderboard) error {
	tx.Queue(`DELETE FROM entries WHERE leaderboard = $1 AND sort_key < 0`, int64(leaderboard)) // no tally can hold these
	tx.Queue(`DELETE FROM tallies WHERE leaderboard = $1`, int64(leaderboard))
	actual, err := countEntries(tx, leaderboard)
	if err != nil {
		return err
	}
	t := tallyOfHistogram(actual)
	t.changed = map[SortKey]bool{0: true}
	tallies{leaderboard: t}.queueSave(tx)
	return nil
}

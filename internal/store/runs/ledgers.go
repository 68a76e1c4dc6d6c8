package runs

import (
	"maps"
	"slices"

	"github.com/snakeproof/snakeproof/internal/store"
)

// Ledgers have the evidence that is carried over each player's runs, by the players' numbers.
// Package evidence defines the bytes.
type Ledgers map[int64][]byte

// LedgersOf asks for the ledgers of those players who have one.
func LedgersOf(tx *store.Tx, players ...int64) store.Pending[Ledgers] {
	var row ledgerRow
	ledgers := Ledgers{}
	tx.Queue(`SELECT player, evidence FROM ledgers WHERE player = ANY ($1)`, players).
		ForEach([]any{&row.player, &row.evidence}, func() error {
			ledgers[row.player] = row.evidence
			return nil
		})
	return store.Later(tx, &ledgers)
}

type ledgerRow struct {
	player   int64
	evidence []byte
}

var ledgerRows = store.NewTable(
	store.Column("player bigint", func(l ledgerRow) int64 { return l.player }),
	store.Column("evidence bytea", func(l ledgerRow) []byte { return l.evidence }),
)

// Save stores the ledgers. If two boards take a player's runs at one moment, the bets of one are dropped,
// which costs a little evidence and never adds any. The order keeps those two from a deadlock.
func (l Ledgers) Save(tx *store.Tx) {
	var rows []ledgerRow
	for _, player := range slices.Sorted(maps.Keys(l)) {
		rows = append(rows, ledgerRow{player, l[player]})
	}
	ledgerRows.Insert(tx, "ledgers", rows, `ON CONFLICT (player) DO UPDATE SET evidence = excluded.evidence`)
}

// ClearLedger starts a player's evidence afresh.
func ClearLedger(tx *store.Tx, player int64) {
	tx.Queue(`DELETE FROM ledgers WHERE player = $1`, player)
}

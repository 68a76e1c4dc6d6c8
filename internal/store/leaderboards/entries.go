package leaderboards

import (
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

func entryFields(e *Entry) []any {
	return []any{&e.Player, (*int64)(&e.Leaderboard), (*int64)(&e.Key), &e.Run}
}

// After returns up to limit entries that follow a slot, in the order of players and leaderboards, as far as lastPlayer.
func After(tx *store.Tx, slot Slot, lastPlayer int64, limit int) ([]Entry, error) {
	return store.Rows(tx, entryFields, `
		SELECT player, leaderboard, sort_key, run FROM entries
		WHERE (player, leaderboard) > ($1, $2) AND player <= $3 ORDER BY player, leaderboard LIMIT $4`,
		slot.Player, int64(slot.Leaderboard), lastPlayer, limit)
}

var slotRows = store.NewTable(
	store.Column("player bigint", func(s Slot) int64 { return s.Player }),
	store.Column("leaderboard bigint", func(s Slot) int64 { return int64(s.Leaderboard) }),
)

// In returns the entries in those of the slots that are taken.
func In(tx *store.Tx, slots []Slot) ([]Entry, error) {
	if len(slots) == 0 {
		return nil, nil
	}
	// Here and elsewhere, LATERAL with a LIMIT pins the plan to one index probe for each wanted row,
	// even when it was made while the table was small.
	return store.Rows(tx, entryFields, `
		SELECT slot.player, slot.leaderboard, e.sort_key, e.run FROM `+slotRows.SQL+` slot, LATERAL (
			SELECT sort_key, run FROM entries WHERE player = slot.player AND leaderboard = slot.leaderboard LIMIT 1
		) e`, slotRows.Args(slots))
}

var entryRows = store.NewTable(
	store.Column("player bigint", func(e Entry) int64 { return e.Player }),
	store.Column("leaderboard bigint", func(e Entry) int64 { return int64(e.Leaderboard) }),
	store.Column("sort_key bigint", func(e Entry) int64 { return int64(e.Key) }),
	store.Column("run bigint", func(e Entry) int64 { return e.Run }),
)

// deleteEntries goes by each row's address, since the plan for a join could date from when the table was small.
func deleteEntries(tx *store.Tx, entries []Entry) {
	if len(entries) > 0 {
		tx.Queue(`
			DELETE FROM entries WHERE ctid = ANY (ARRAY(
				SELECT (SELECT ctid FROM entries WHERE player = slot.player AND leaderboard = slot.leaderboard)
				FROM `+slotRows.SQL+` slot))`, slotRows.Args(xslices.Map(entries, func(e Entry) Slot { return e.Slot })))
	}
}

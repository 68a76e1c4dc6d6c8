package leaderboards

import (
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

// queueEntries adds a query whose columns are player, leaderboard, sort_key and run. Flushing fills entries.
func queueEntries(tx *store.Tx, entries *[]Entry, sql string, args ...any) {
	var e Entry
	tx.Queue(sql, args...).ForEach([]any{&e.Player, (*int64)(&e.Leaderboard), (*int64)(&e.Key), &e.Run}, func() error {
		*entries = append(*entries, e)
		return nil
	})
}

// After returns up to limit entries that follow a slot, in the order of players and leaderboards, as far as lastPlayer.
func After(tx *store.Tx, slot Slot, lastPlayer int64, limit int) (entries []Entry, err error) {
	queueEntries(tx, &entries, `
		SELECT player, leaderboard, sort_key, run FROM entries
		WHERE (player, leaderboard) > ($1, $2) AND player <= $3 ORDER BY player, leaderboard LIMIT $4`,
		slot.Player, int64(slot.Leaderboard), lastPlayer, limit)
	err = tx.Flush()
	return entries, err
}

// In returns the entries in those of the slots that are taken.
func In(tx *store.Tx, slots []Slot) (entries []Entry, err error) {
	queueSlots(tx, &entries, slots)
	err = tx.Flush()
	return entries, err
}

func queueSlots(tx *store.Tx, entries *[]Entry, slots []Slot) {
	if len(slots) == 0 {
		return
	}
	// Here and elsewhere, LATERAL with a LIMIT pins the plan to one index probe for each wanted row,
	// even when it was made while the table was small.
	queueEntries(tx, entries, `
		SELECT slot.player, slot.leaderboard, e.sort_key, e.run
		FROM `+store.Unnest(`player bigint, leaderboard bigint`)+` slot,
		LATERAL (SELECT sort_key, run FROM entries WHERE player = slot.player AND leaderboard = slot.leaderboard LIMIT 1) e`,
		xslices.Map(slots, func(s Slot) int64 { return s.Player }),
		xslices.Map(slots, func(s Slot) int64 { return int64(s.Leaderboard) }))
}

// These are the statements for [queueChange]. Neither joins the table, since a plan for that could date from when it was small.
var (
	changedEntries = store.Unnest(`player bigint, leaderboard bigint, sort_key bigint, run bigint`) + ` c`
	insertEntries  = `INSERT INTO entries (player, leaderboard, sort_key, run) SELECT * FROM ` + changedEntries
	deleteEntries  = `DELETE FROM entries WHERE ctid = ANY (ARRAY(
		SELECT (SELECT ctid FROM entries WHERE player = c.player AND leaderboard = c.leaderboard) FROM ` + changedEntries + `))`
)

func queueChange(tx *store.Tx, entries []Entry, sql string) {
	if len(entries) > 0 {
		tx.Queue(sql,
			xslices.Map(entries, func(e Entry) int64 { return e.Player }),
			xslices.Map(entries, func(e Entry) int64 { return int64(e.Leaderboard) }),
			xslices.Map(entries, func(e Entry) int64 { return int64(e.Key) }),
			xslices.Map(entries, func(e Entry) int64 { return e.Run }))
	}
}

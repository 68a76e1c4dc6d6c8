package copies

import (
	"time"

	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

// heldKey is a row of stretches.
type heldKey struct{ hash, run int64 }

var heldKeys = store.NewTable(
	store.Column("hash bigint", func(k heldKey) int64 { return k.hash }),
	store.Column("run bigint", func(k heldKey) int64 { return k.run }),
)

// insertKeys goes in order, which keeps two writers with the same keys from a deadlock.
func insertKeys(tx *store.Tx, keys []heldKey) {
	heldKeys.Insert(tx, "stretches", keys, `ORDER BY hash, run ON CONFLICT DO NOTHING`)
}

// AddKeys indexes the copy keys of a stored run.
func AddKeys(tx *store.Tx, run int64, keys []int64) {
	insertKeys(tx, xslices.Map(keys, func(hash int64) heldKey { return heldKey{hash, run} }))
}

// record is a row of mark_records.
type record struct {
	player, hash int64
	score        int32
	at           time.Time
}

var records = store.NewTable(
	store.Column("player bigint", func(r record) int64 { return r.player }),
	store.Column("mark bigint", func(r record) int64 { return r.hash }),
	store.Column("score int", func(r record) int32 { return r.score }),
	store.Column("submitted_at timestamptz", func(r record) time.Time { return r.at }),
)

// ErasePlayer removes up to limit of a deleted player's rows in the index of repeats, and returns how many.
func ErasePlayer(tx *store.Tx, player int64, limit int) (int, error) {
	return tx.Exec(`
		DELETE FROM mark_records WHERE ctid = ANY (ARRAY(SELECT ctid FROM mark_records WHERE player = $1 LIMIT $2))`,
		player, limit)
}

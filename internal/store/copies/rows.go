package copies

import (
	"time"

	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

func insertKeys(tx *store.Tx, keys []heldKey) {
	if len(keys) > 0 {
		tx.Queue(`INSERT INTO stretches (hash, run) SELECT * FROM unnest($1::bigint[], $2::bigint[]) ORDER BY 1, 2 ON CONFLICT DO NOTHING`,
			xslices.Map(keys, func(k heldKey) int64 { return k.hash }), xslices.Map(keys, func(k heldKey) int64 { return k.run }))
	}
}

// givenRecords is the table that [queueRecords] gives its statement.
const givenRecords = `unnest($1::bigint[], $2::bigint[], $3::int[], $4::timestamptz[]) AS given (player, mark, score, submitted_at)`

func queueRecords(tx *store.Tx, records []record, sql string) {
	if len(records) > 0 {
		tx.Queue(sql,
			xslices.Map(records, func(r record) int64 { return r.player }), xslices.Map(records, func(r record) int64 { return r.hash }),
			xslices.Map(records, func(r record) int32 { return r.score }), xslices.Map(records, func(r record) time.Time { return r.at }))
	}
}

func insertRecords(tx *store.Tx, records []record) {
	queueRecords(tx, records, `INSERT INTO mark_records (player, mark, score, submitted_at) SELECT * FROM `+givenRecords+` ON CONFLICT DO NOTHING`)
}

// AddKeys indexes the copy keys of a stored run.
func AddKeys(tx *store.Tx, run int64, keys []int64) {
	insertKeys(tx, xslices.Map(keys, func(hash int64) heldKey { return heldKey{hash, run} }))
}

// ErasePlayer removes up to limit of a deleted player's rows in the index of repeats, and returns how many.
func ErasePlayer(tx *store.Tx, player int64, limit int) (int, error) {
	return tx.Exec(`DELETE FROM mark_records WHERE ctid = ANY (ARRAY(SELECT ctid FROM mark_records WHERE player = $1 LIMIT $2))`, player, limit)
}

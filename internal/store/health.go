package store

import (
	"context"
	"time"

	"github.com/snakeproof/snakeproof/internal/model"
)

// stalledAfter is far longer than any write takes on a healthy database.
const stalledAfter = 3 * time.Second

// transactionsOlderThan selects the backends that have been in one of the service's transactions for more than $2.
const transactionsOlderThan = `FROM pg_stat_activity a
	WHERE datname = current_database() AND xact_start < clock_timestamp() - $2::interval
	AND pid = ANY (ARRAY(
		SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND classid = $1 AND objid = 0 AND objsubid = 2))`

// EndStalledTransactions ends the transactions, of any instance, that have outlived [Timeout], and counts them.
//
// Their callers have given up, but a link that is cut without a close never tells Postgres so. None of its own
// timeouts fires in the middle of a pipeline, and the backend would hold its locks and its snapshot for ever.
func (db *DB) EndStalledTransactions(ctx context.Context) (ended int, err error) {
	err = db.watchdog.transact(ctx, func(tx *Tx) error {
		const terminate = `SELECT count(pg_terminate_backend(pid)) ` + transactionsOlderThan
		return tx.Row(terminate, uint32(markerLock), Timeout).Scan(&ended)
	})
	return ended, err
}

// Ready returns nil if a write can commit now, which an outdated instance's cannot, and no stalled write is keeping
// others waiting.
func (db *DB) Ready(ctx context.Context) error {
	err := db.monitor.Write(ctx, func(tx *Tx) error {
		var stalled bool
		const anyWaiting = `SELECT EXISTS (SELECT ` + transactionsOlderThan + ` AND wait_event_type = 'Lock')`
		err := tx.Row(anyWaiting, uint32(markerLock), stalledAfter).Scan(&stalled)
		if stalled {
			return model.Refuse(model.Unavailable,
				"requests are waiting for a lock that a stalled connection holds; try again shortly")
		}
		return err
	})
	if err != nil {
		return Unavailable(err)
	}
	return nil
}

// SizeInBytes returns the database's size on disk.
func SizeInBytes(tx *Tx) (size int64, err error) {
	err = tx.Row(`SELECT pg_database_size(current_database())`).Scan(&size)
	return size, err
}

package store

import (
	"hash/crc32"

	"github.com/snakeproof/snakeproof/engine"
)

// lockClass is the first key of an advisory lock. All instances of every release must agree on these.
type lockClass int32

const (
	// markerLock is shared by all transactions with a time limit. It excludes nothing,
	// and lets [DB.EndStalledTransactions] find them.
	markerLock lockClass = 0x736e6b00 + iota
	boardLock
	namedLock
)

// LockBoard waits for the right to change a board's standings and to accept runs on it. A
// transaction locks at most one board, and does so before it locks any player.
func (tx *Tx) LockBoard(board engine.Board) {
	tx.lock("board", boardLock, int32(board.Width*100+board.Height))
}

// Lock waits for the right to one thing of a kind, such as a name. Now and then two things share a lock.
func (tx *Tx) Lock(kind, thing string) {
	tx.lock(kind, namedLock, int32(crc32.ChecksumIEEE([]byte(kind+" "+thing))))
}

// lock holds until the transaction ends.
func (tx *Tx) lock(kind string, class lockClass, key int32) {
	var seconds float64
	const acquire = `SELECT date_part('epoch', clock_timestamp() - statement_timestamp())
		FROM pg_advisory_xact_lock($1, $2)`
	tx.Queue(acquire, int32(class), key).ForEach([]any{&seconds}, func() error {
		tx.db.lockWaits.WithLabelValues(kind).Observe(seconds)
		return nil
	})
}

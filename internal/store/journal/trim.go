package journal

import "github.com/snakeproof/snakeproof/internal/store"

// TrimNotices removes up to limit rows of [Notices] that lie wholly before a position, and returns how many.
// The last row always stays, since it gives the stream's length.
func TrimNotices(tx *store.Tx, before int64, limit int) (int, error) {
	return tx.Exec(`
		DELETE FROM journal WHERE seq = ANY (ARRAY(
			SELECT seq FROM journal WHERE stream = $1 AND position < (
				SELECT position FROM journal WHERE stream = $1 AND position <= $2 ORDER BY position DESC LIMIT 1)
			ORDER BY position LIMIT $3))`, string(Notices), before, limit)
}

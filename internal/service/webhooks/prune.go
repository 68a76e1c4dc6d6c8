package webhooks

import (
	"fmt"

	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/journal"
)

// maxBacklog is how many notices are kept for a receiver that is slow or away. They take about 25 MB.
const maxBacklog = 100_000

// Prune removes up to limit rows of the notices that no webhook awaits, and returns how many.
// A webhook that is more than maxBacklog behind gives its oldest notices up.
func Prune(tx *store.Tx, limit int) (int, error) {
	lockWebhooks(tx)
	length, err := journal.Notices.Length(tx)
	if err != nil {
		return 0, err
	}
	// The new lease keeps a delivery in progress from saving its old position.
	tx.Queue(`
		UPDATE webhooks SET position = $1, lease = lease + 1, skipped_at = $2, skipped_reason = $3 WHERE position < $1`,
		length-maxBacklog, tx.Now(),
		fmt.Sprintf("the oldest events were dropped, because more than %d were waiting", maxBacklog))
	var awaited int64
	if err := tx.Row(`SELECT coalesce(min(position), $1) FROM webhooks`, length).Scan(&awaited); err != nil {
		return 0, err
	}
	return journal.TrimNotices(tx, awaited, limit)
}

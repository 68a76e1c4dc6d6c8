package moderation

import "github.com/snakeproof/snakeproof/internal/store"

// Unfinished returns the ids of the players of the oldest jobs, whose standings may have yet to follow a change.
func Unfinished(tx *store.Tx, limit int) ([]string, error) {
	return store.Values[string](tx, `SELECT DISTINCT player_id FROM (SELECT player_id FROM jobs ORDER BY seq LIMIT $1) oldest`, limit)
}

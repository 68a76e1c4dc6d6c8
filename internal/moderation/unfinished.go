package moderation

import "github.com/snakeproof/snakeproof/internal/database"

// Unfinished returns the ids of the players of the oldest jobs, whose standings may have yet to follow a change.
func Unfinished(tx *database.Tx, limit int) ([]string, error) {
	return database.Values[string](tx, `SELECT DISTINCT player_id FROM (SELECT player_id FROM jobs ORDER BY seq LIMIT $1) oldest`, limit)
}

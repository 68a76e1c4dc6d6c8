package moderation

import (
	"github.com/snakeproof/snakeproof/internal/accounts"
	"github.com/snakeproof/snakeproof/internal/competitions"
	"github.com/snakeproof/snakeproof/internal/database"
	"github.com/snakeproof/snakeproof/internal/disputes"
	"github.com/snakeproof/snakeproof/internal/history"
	"github.com/snakeproof/snakeproof/internal/idempotency"
	"github.com/snakeproof/snakeproof/internal/runs"
	"github.com/snakeproof/snakeproof/internal/similar"
	"github.com/snakeproof/snakeproof/internal/stats"
)

// erase removes a bounded part of what is left of a deleted player, who by now has entries only in final standings, and reports whether that was all.
func erase(tx *database.Tx, j *job) (done bool, err error) {
	const runsPerStep, rowsPerStep = 40, 2000
	player := j.at.Player
	if n, err := runs.Erase(tx, player, j.by.Moderates(), runsPerStep); err != nil || n == runsPerStep {
		return false, err
	}
	if n, err := similar.ErasePlayer(tx, player, rowsPerStep); err != nil || n == rowsPerStep {
		return false, err
	}
	if n, err := disputes.EraseComplaints(tx, player, rowsPerStep); err != nil || n == rowsPerStep {
		return false, err
	}
	if n, err := idempotency.ErasePlayer(tx, j.playerID, rowsPerStep); err != nil || n == rowsPerStep {
		return false, err
	}
	if n, err := competitions.EraseAttempts(tx, player, rowsPerStep); err != nil || n == rowsPerStep {
		return false, err
	}
	stats.Erase(tx, player)
	if gone, err := accounts.Erase(tx, player, rowsPerStep); err != nil || !gone {
		return false, err
	}
	// The history lets a reason be blanked only once its player is gone.
	n, err := history.EraseReasons(tx, j.playerID, rowsPerStep)
	return n < rowsPerStep, err
}

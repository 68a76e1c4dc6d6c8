package moderation

import (
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
	"github.com/snakeproof/snakeproof/internal/store/competitions"
	"github.com/snakeproof/snakeproof/internal/store/copies"
	"github.com/snakeproof/snakeproof/internal/store/disputes"
	"github.com/snakeproof/snakeproof/internal/store/idempotency"
	"github.com/snakeproof/snakeproof/internal/store/jobs"
	"github.com/snakeproof/snakeproof/internal/store/runs"
)

// erase removes a bounded part of what is left of a deleted player, and reports whether that was all.
// By now they have entries only in final standings.
func erase(tx *store.Tx, j *jobs.Job) (done bool, err error) {
	const runsPerStep, rowsPerStep = 40, 2000
	player := j.Player
	if n, err := runs.Erase(tx, player, j.By.Moderates(), runsPerStep); err != nil || n == runsPerStep {
		return false, err
	}
	if n, err := copies.ErasePlayer(tx, player, rowsPerStep); err != nil || n == rowsPerStep {
		return false, err
	}
	if n, err := disputes.EraseComplaints(tx, player, rowsPerStep); err != nil || n == rowsPerStep {
		return false, err
	}
	if n, err := idempotency.ErasePlayer(tx, j.PlayerID, rowsPerStep); err != nil || n == rowsPerStep {
		return false, err
	}
	if n, err := competitions.EraseAttempts(tx, player, rowsPerStep); err != nil || n == rowsPerStep {
		return false, err
	}
	runs.EraseStats(tx, player)
	if gone, err := accounts.Erase(tx, player, rowsPerStep); err != nil || !gone {
		return false, err
	}
	// The history lets a reason be blanked only once its player is gone.
	n, err := accounts.EraseReasons(tx, j.PlayerID, rowsPerStep)
	return n < rowsPerStep, err
}

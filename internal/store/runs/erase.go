package runs

import (
	"time"

	"github.com/snakeproof/snakeproof/internal/store"
)

// deleteRuns removes the runs numbered $1 that also meet a condition, with their long replays. The table gone lists
// them.
func deleteRuns(condition string) string {
	return `WITH gone AS (DELETE FROM runs r WHERE seq = ANY ($1) AND ` + condition + `
		RETURNING id, player, digest, replay IS NULL AS long),
	replays AS (DELETE FROM long_replays WHERE ctid = ANY (ARRAY(
		SELECT (SELECT ctid FROM long_replays WHERE player = gone.player AND digest = gone.digest) FROM gone WHERE long))) `
}

// Erase removes up to limit of a deleted player's runs, and returns how many. Only their ids stay, so that their
// addresses can say so.
func Erase(tx *store.Tx, player int64, byModerator bool, limit int) (int, error) {
	seqs, err := store.Values[int64](tx, `SELECT seq FROM runs WHERE player = $1 ORDER BY seq LIMIT $2 FOR UPDATE`,
		player, limit)
	if len(seqs) > 0 {
		tx.Queue(deleteRuns(`true`)+`INSERT INTO deleted_runs (id, by_moderator) SELECT id, $2 FROM gone`, seqs, byModerator)
	}
	return len(seqs), err
}

// PruneRejected removes up to limit of the rejected attempts that are older than keep and were never disputed, and
// returns how many.
func PruneRejected(tx *store.Tx, keep time.Duration, limit int) (pruned int, err error) {
	const undisputed = `(SELECT true FROM disputes WHERE run = r.seq LIMIT 1) IS NULL`
	seqs, err := store.Values[int64](tx, `
		SELECT seq FROM runs r WHERE status = 'rejected' AND submitted_at < $1 AND `+undisputed+`
		LIMIT $2 FOR UPDATE SKIP LOCKED`, tx.Now().Add(-keep), limit)
	if len(seqs) == 0 {
		return 0, err
	}
	// A dispute may have been opened before the locks were taken.
	err = tx.Row(deleteRuns(undisputed)+`SELECT count(*) FROM gone`, seqs).Scan(&pruned)
	return pruned, err
}

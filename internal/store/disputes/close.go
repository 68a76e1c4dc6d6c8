package disputes

import (
	"errors"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
	"github.com/snakeproof/snakeproof/internal/store/journal"
	"github.com/snakeproof/snakeproof/internal/store/runs"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

// RunOf returns the id of the run that a dispute is about.
func RunOf(tx *store.Tx, id string) (runID string, err error) {
	if !model.IsID(id) {
		return "", ErrNoDispute
	}
	err = tx.Row(`SELECT (SELECT id FROM runs WHERE seq = run) FROM disputes WHERE id = $1`, id).Scan(&runID)
	if errors.Is(err, store.ErrNoRows) {
		return "", ErrNoDispute
	}
	return runID, err
}

// OpenID returns the id of a run's open dispute. It is empty if there is none.
func OpenID(tx *store.Tx, run *model.Run) (id string, err error) {
	err = tx.Row(`SELECT coalesce((SELECT id FROM disputes WHERE run = $1 AND ruling IS NULL), '')`, run.Seq).Scan(&id)
	return id, err
}

// CountShownReasons returns how many of a dispute's reasons a moderator is shown.
func CountShownReasons(tx *store.Tx, id string) (n int, err error) {
	err = tx.Row(`
		SELECT coalesce(cardinality(opening_reasons), 0) + (SELECT count(*) FROM (SELECT FROM complaints WHERE dispute = d.seq LIMIT $2) shown)
		FROM disputes d WHERE id = $1`, id, maxComplaintsShown).Scan(&n)
	return n, err
}

// Close closes a run's open dispute, with the action that the transaction recorded last as its ruling.
func Close(tx *store.Tx, id string, run *model.Run) {
	tx.Queue(`UPDATE disputes SET ruling = `+accounts.LatestAction+` WHERE id = $1`, id)
	journal.Notices.Append(tx, notice(tx, event.DisputeClosed, id, run))
}

// Requeue moves the disputes about some runs to their place after a change in their player's division or ban.
func Requeue(tx *store.Tx, moved []*model.Run) {
	tx.Queue(`
		UPDATE disputes SET leaderboard = ($2::bigint[])[array_position($1::bigint[], run)]
		WHERE run = ANY ($1) AND leaderboard <> ($2::bigint[])[array_position($1::bigint[], run)]`,
		runs.Seqs(moved), xslices.Map(moved, func(r *model.Run) int64 { return int64(queueOf(r)) }))
}

// Withdraw removes the open disputes about these runs that only the service raised.
func Withdraw(tx *store.Tx, cleared []*model.Run) {
	if len(cleared) > 0 {
		tx.Queue(`
			DELETE FROM disputes d WHERE run = ANY ($1) AND ruling IS NULL
			AND (SELECT true FROM complaints WHERE dispute = d.seq AND player + 0 IS NOT NULL LIMIT 1) IS NULL`, runs.Seqs(cleared))
	}
}

// EraseComplaints removes up to limit of a deleted player's complaints, with the open disputes that no one else joined, and returns how many.
func EraseComplaints(tx *store.Tx, player int64, limit int) (int, error) {
	affected, err := store.Values[int64](tx, `
		DELETE FROM complaints WHERE seq = ANY (ARRAY(SELECT seq FROM complaints WHERE player = $1 LIMIT $2)) RETURNING dispute`, player, limit)
	if len(affected) > 0 {
		tx.Queue(`SELECT FROM disputes WHERE seq = ANY ($1) ORDER BY seq FOR UPDATE`, affected)
		tx.Queue(`
			DELETE FROM disputes d WHERE seq = ANY ($1) AND ruling IS NULL AND opening_reasons IS NULL
			AND (SELECT true FROM complaints WHERE dispute = d.seq LIMIT 1) IS NULL`, affected)
	}
	return len(affected), err
}

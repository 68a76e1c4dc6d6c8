package disputes

import (
	"errors"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/journal"
	"github.com/snakeproof/snakeproof/internal/store/runs"
)

// hasReason is true of a dispute d that has a flag or a complaint behind it.
const hasReason = `(d.flagged OR (SELECT true FROM complaints WHERE dispute = d.seq LIMIT 1) IS NOT NULL)`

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

// Close closes a run's open dispute, with the numbered action as its ruling.
func Close(tx *store.Tx, id string, run *model.Run, action int64) {
	tx.Queue(`UPDATE disputes SET ruling = $2 WHERE id = $1`, id, action)
	journal.Notices.Append(tx, notice(tx, event.DisputeClosed, id, run))
}

// AddClosed stores a ruling on an undisputed run as a closed dispute, so that its owner finds it among their own.
func AddClosed(tx *store.Tx, run *model.Run, action int64) {
	o := newOpening(tx, Doubt{Run: run})
	openings.Insert(tx, "disputes", []opening{o}, "")
	tx.Queue(`UPDATE disputes SET ruling = $2 WHERE id = $1`, o.id, action)
}

// Reopen opens again the dispute that the numbered action closed, unless the run has another that is open.
// It reports whether it did.
func Reopen(tx *store.Tx, run *model.Run, action int64) (bool, error) {
	reopened, err := store.Values[string](tx, `
		UPDATE disputes d SET ruling = NULL WHERE run = $1 AND ruling = $2 AND `+hasReason+`
		AND NOT EXISTS (SELECT FROM disputes WHERE run = $1 AND ruling IS NULL) RETURNING id`, run.Seq, action)
	for _, id := range reopened {
		journal.Notices.Append(tx, notice(tx, event.DisputeOpened, id, run))
	}
	return len(reopened) > 0, err
}

// Withdraw drops the holds from the open disputes about some runs of one player, which nothing holds any longer.
// It then removes the disputes that have no reason left. Flags are no reason in the bot division.
func Withdraw(tx *store.Tx, cleared []*model.Run) {
	if len(cleared) == 0 {
		return
	}
	// No index can serve "player + 0", so the planner goes by the dispute.
	tx.Queue(`
		DELETE FROM complaints WHERE player + 0 IS NULL
		AND dispute = ANY (ARRAY(SELECT seq FROM disputes WHERE run = ANY ($1) AND ruling IS NULL))`, runs.Seqs(cleared))
	tx.Queue(`
		DELETE FROM disputes d WHERE run = ANY ($1) AND ruling IS NULL AND (NOT flagged OR $2)
		AND (SELECT true FROM complaints WHERE dispute = d.seq LIMIT 1) IS NULL`,
		runs.Seqs(cleared), cleared[0].Player.Division == model.Bot)
}

// EraseComplaints removes up to limit of a deleted player's complaints, with the open disputes that have no other
// reason, and returns how many.
func EraseComplaints(tx *store.Tx, player int64, limit int) (int, error) {
	affected, err := store.Values[int64](tx, `
		DELETE FROM complaints WHERE seq = ANY (ARRAY(SELECT seq FROM complaints WHERE player = $1 LIMIT $2))
		RETURNING dispute`, player, limit)
	if len(affected) > 0 {
		tx.Queue(`SELECT FROM disputes WHERE seq = ANY ($1) ORDER BY seq FOR UPDATE`, affected)
		tx.Queue(`DELETE FROM disputes d WHERE seq = ANY ($1) AND ruling IS NULL AND NOT `+hasReason, affected)
	}
	return len(affected), err
}

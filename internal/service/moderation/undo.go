package moderation

import (
	"cmp"
	"slices"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
	"github.com/snakeproof/snakeproof/internal/store/competitions"
	"github.com/snakeproof/snakeproof/internal/store/disputes"
	"github.com/snakeproof/snakeproof/internal/store/runs"
)

// Undo reverses all that is still in effect of one ruling, or of one change to a player.
// Each run is put back as it was, and the disputes that the ruling closed are open again.
func (m *Moderation) Undo(tx *store.Tx, by model.Caller, rulingID, reason string) error {
	undo := model.Action{By: by, Reason: cmp.Or(reason, "The ruling was undone."), IsUndo: true}
	if err := model.CheckReason(undo.Reason); err != nil {
		return err
	}
	parts, err := lockUndoable(tx, rulingID)
	if err != nil {
		return err
	}
	for _, part := range parts {
		if part.RunID == "" {
			change := opposite(part)
			change.Reason, change.partOf, change.isUndo = undo.Reason, undo.PartOf, true
			_, err = m.ChangePlayer(tx, by, part.PlayerID, change)
		} else {
			var action int64
			action, err = restore(tx, part.Action, undo)
			undo.PartOf = cmp.Or(undo.PartOf, action)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// lockUndoable locks a ruling's player, and only then asks which of its actions can be undone.
func lockUndoable(tx *store.Tx, rulingID string) ([]accounts.HistoryEntry, error) {
	errSuperseded := model.Refuse(model.Conflict,
		"nothing of this can be undone: it has been undone already, a later ruling has replaced it, or it has no undo")
	parts, err := accounts.PartsOf(tx, rulingID)
	if err != nil {
		return nil, err
	}
	if parts[0].PlayerID == "" {
		return nil, errSuperseded
	}
	player, err := accounts.ByID(tx, parts[0].PlayerID, accounts.Exclusive)
	if err != nil {
		return nil, err
	}
	competitions.LockForRuling(tx, player.Seq)
	parts, err = accounts.PartsOf(tx, rulingID)
	if parts = slices.DeleteFunc(parts, func(e accounts.HistoryEntry) bool { return !e.Undoable }); len(parts) == 0 {
		return nil, cmp.Or(err, errSuperseded)
	}
	return parts, nil
}

func opposite(e accounts.HistoryEntry) Change {
	return map[string]Change{
		"ban": {Banned: new(false)}, "unban": {Banned: new(true)},
		"lock_name": {NameLocked: new(false)}, "unlock_name": {NameLocked: new(true)},
		"move_to_bot": {Division: new(model.Human)}, "move_to_human": {Division: new(model.Bot)},
		"rename": {Name: &e.FormerName},
	}[e.Name]
}

// statusBefore stands in for [model.Action.WasStatus], which earlier releases did not store.
var statusBefore = map[string]model.Status{"reinstate": model.Disqualified, "release": model.Held}

// restore puts a run back as it was before an action, and returns the number under which it has recorded the undo.
func restore(tx *store.Tx, undone, undo model.Action) (int64, error) {
	run, err := runs.ByID(tx, undone.RunID)
	if err != nil {
		return 0, err
	}
	to := cmp.Or(undone.WasStatus, statusBefore[undone.Name], model.Verified)
	undo.Name = either(to == run.Status, "reopen", actionFor(run.Status, to))
	action := record(tx, run, undo)
	wasHeld := run.Status == model.Held
	if to != run.Status || undone.WasReviewed != run.Reviewed {
		overrule(tx, undo.By, run, to, undone.WasReviewed)
	}
	if wasHeld {
		disputes.Withdraw(tx, []*model.Run{run})
	}
	reopened, err := disputes.Reopen(tx, run, undone.Seq)
	if err == nil && !reopened && to == model.Held { // A held run always has an open dispute.
		err = disputes.Open(tx, disputes.Doubt{Run: run, Holds: []string{"Held: a ruling on it was undone."}})
	}
	if err != nil {
		return 0, err
	}
	return action()
}

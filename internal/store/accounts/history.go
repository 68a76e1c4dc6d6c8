package accounts

import (
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

// The actions that other packages look for.
const (
	ActionAccept     = "accept"
	ActionBan        = "ban"
	ActionDelete     = "delete"
	ActionDisqualify = "disqualify"
)

// RecordAction adds an action, and gives its number. What players do to their own accounts is not kept, and has 0.
func RecordAction(tx *store.Tx, a model.Action) store.Pending[int64] {
	var seq int64
	if a.By.Moderates() {
		tx.Queue(`
			INSERT INTO history (action, actor_role, actor_id, player_id, run_id, moderator_id, reason, taken_at,
				part_of, was_status, was_reviewed, is_undo)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12) RETURNING seq`,
			a.Name, string(a.By.Role), a.By.ID, a.PlayerID, a.RunID, a.ModeratorID, a.Reason, tx.Now(),
			store.OrNull(a.PartOf), store.OrNull(string(a.WasStatus)), a.WasReviewed, a.IsUndo).Scan(&seq)
	}
	return store.Later(tx, &seq)
}

// RecordRename is [RecordAction] for a rename. It keeps the former name for as long as the player exists.
func RecordRename(tx *store.Tx, a model.Action, player int64, formerName string) error {
	seq, err := RecordAction(tx, a)()
	if seq != 0 {
		tx.Queue(`INSERT INTO former_names (action, player, name) VALUES ($1, $2, $3)`, seq, player, formerName)
	}
	return err
}

// actionColumns selects an action from a row of history that is named h. actionFields scans it.
const actionColumns = `h.seq, h.action, h.actor_role, h.actor_id,
	coalesce((SELECT name FROM moderators WHERE id = h.actor_id), ''),
	h.player_id, h.run_id, h.moderator_id, h.reason, h.taken_at,
	coalesce(h.part_of, 0), coalesce(h.was_status, ''), h.was_reviewed, h.is_undo`

func actionFields(a *model.Action) []any {
	return []any{
		&a.Seq, &a.Name, &a.By.Role, &a.By.ID, &a.ByName,
		&a.PlayerID, &a.RunID, &a.ModeratorID, &a.Reason, &a.At,
		&a.PartOf, &a.WasStatus, &a.WasReviewed, &a.IsUndo,
	}
}

// queryActions returns the actions that a clause about history h picks.
func queryActions(tx *store.Tx, clause string, args ...any) ([]model.Action, error) {
	return store.Rows(tx, actionFields, `SELECT `+actionColumns+` FROM history h `+clause, args...)
}

// AddHistory fills in each run's History.
func AddHistory(tx *store.Tx, runs ...*model.Run) error {
	if len(runs) == 0 {
		return nil
	}
	ids := xslices.Map(runs, func(r *model.Run) string { return r.ID })
	actions, err := queryActions(tx, `WHERE h.run_id = ANY ($1) ORDER BY h.run_id, h.seq`, ids)
	byRun := map[string][]model.Action{}
	for _, action := range actions {
		byRun[action.RunID] = append(byRun[action.RunID], action)
	}
	for _, run := range runs {
		run.History = byRun[run.ID]
	}
	return err
}

// BanReason returns the reason given with the player's latest ban, if they are banned.
func BanReason(tx *store.Tx, player model.Player) (string, error) {
	if !player.Banned {
		return "", nil
	}
	bans, err := queryActions(tx, `WHERE h.player_id = $1 AND h.action = $2 ORDER BY h.seq DESC LIMIT 1`,
		player.ID, ActionBan)
	if len(bans) == 0 {
		return "", err
	}
	return bans[0].Reason, nil
}

// Acceptances returns those of the latest actions on a player that accepted one of their attempts, newest first.
func Acceptances(tx *store.Tx, playerID string) ([]model.Action, error) {
	// Written as a range, the player leaves the planner only one index to go by.
	return store.Rows(tx, actionFields, `SELECT `+actionColumns+` FROM (
		SELECT * FROM history WHERE player_id BETWEEN $1 AND $1 ORDER BY player_id DESC, seq DESC LIMIT 20
	) h WHERE h.action = $2 ORDER BY h.seq DESC`, playerID, ActionAccept)
}

// EraseReasons blanks up to limit of the reasons that concern a player who is gone, since they may
// name them, and returns how many. The reason for the deletion itself stays.
func EraseReasons(tx *store.Tx, playerID string, limit int) (int, error) {
	return tx.Exec(`
		UPDATE history SET reason = '' WHERE seq = ANY (ARRAY(
			SELECT seq FROM history WHERE player_id = $1 AND reason <> '' AND action <> $2 LIMIT $3))`,
		playerID, ActionDelete, limit)
}

package accounts

import (
	"cmp"
	"strconv"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/paging"
	"github.com/snakeproof/snakeproof/internal/store"
)

const historyList paging.List = 'h'

// HistoryEntry is an action, with what a moderator needs to read it and to undo it.
type HistoryEntry struct {
	model.Action
	// SubjectName is the name that its player or moderator has today. It is empty for a deleted player.
	SubjectName string
	// FormerName is the name that a rename replaced.
	FormerName string
	// Mode is that of its run, while that exists.
	Mode string
	// Undoable is true while what the action did is in effect, and can be reversed. An undo cannot be undone.
	Undoable bool
}

// undoable is the SQL for [HistoryEntry.Undoable], given the action h, its player p and its former name f.
// An action on a run must be that run's latest. Asking for it with <= rather than = leaves run_id in the sort, so that
// the planner uses the index on runs, and does not walk the whole history backwards.
const undoable = `p.name IS NOT NULL AND NOT h.is_undo AND CASE h.action
	WHEN 'ban' THEN p.banned WHEN 'unban' THEN NOT p.banned
	WHEN 'lock_name' THEN p.name_locked WHEN 'unlock_name' THEN NOT p.name_locked
	WHEN 'move_to_bot' THEN p.division = 'bot' WHEN 'move_to_human' THEN p.division = 'human'
	WHEN 'rename' THEN f.name <> p.name WHEN 'accept' THEN false
	ELSE (SELECT status <> 'rejected' FROM runs WHERE id = h.run_id)
		AND h.seq = (SELECT seq FROM history WHERE run_id <= h.run_id ORDER BY run_id DESC, seq DESC LIMIT 1)
	END`

// History returns a page of the actions on one player, or of all if playerID is empty, newest first.
func History(tx *store.Tx, playerID string, page paging.Request) (none paging.Page[HistoryEntry], err error) {
	before, err := historyList.Before(page)
	if err != nil {
		return none, err
	}
	wanted, args := `seq < $1`, []any{before, page.Size() + 1}
	if playerID != "" {
		if !model.IsID(playerID) {
			return none, model.Refuse(model.InvalidParameter, "player must be a player's id")
		}
		wanted, args = wanted+` AND player_id = $3`, append(args, playerID)
	}
	entries, err := queryHistory(tx, `WHERE `+wanted+` ORDER BY seq DESC LIMIT $2`, `DESC`, args...)
	return paging.Cut(page, entries, func(e HistoryEntry) string { return historyList.Cursor(e.Seq) }), err
}

// RulingID names the ruling, or the change to a player, of which the entry is a part.
func (e HistoryEntry) RulingID() string { return strconv.FormatInt(cmp.Or(e.PartOf, e.Seq), 10) }

// PartsOf returns the entries that have a [HistoryEntry.RulingID], oldest first. There is at least one.
func PartsOf(tx *store.Tx, rulingID string) ([]HistoryEntry, error) {
	first, _ := strconv.ParseInt(rulingID, 10, 64) // Anything but a number gives 0, which no action has.
	parts, err := queryHistory(tx, `WHERE seq = $1 AND part_of IS NULL OR part_of = $1`, `ASC`, first)
	if err == nil && len(parts) == 0 {
		err = model.Refuse(model.NotFound, "there is no ruling with this id: give a ruling_id from the history")
	}
	return parts, err
}

// HistoryOf returns every action on a player and their runs, oldest first.
func HistoryOf(tx *store.Tx, playerID string) ([]HistoryEntry, error) {
	return queryHistory(tx, `WHERE player_id = $1`, `ASC`, playerID)
}

// queryHistory returns the entries that a clause about the history picks, in one direction of time.
func queryHistory(tx *store.Tx, clause, direction string, args ...any) ([]HistoryEntry, error) {
	// Each LIMIT 1 makes its join one look-up for each action, where the planner might read the whole table.
	return store.Rows(tx, func(e *HistoryEntry) []any {
		return append(actionFields(&e.Action), &e.SubjectName, &e.FormerName, &e.Undoable, &e.Mode)
	}, `
		SELECT `+actionColumns+`, coalesce(p.name, (SELECT name FROM moderators WHERE id = h.moderator_id), ''),
			coalesce(f.name, ''), (`+undoable+`) IS TRUE,
			coalesce((SELECT mode FROM seasons WHERE seq = (SELECT season FROM runs WHERE id = h.run_id)), '')
		FROM (SELECT * FROM history `+clause+`) h
		LEFT JOIN LATERAL (SELECT * FROM players WHERE id = h.player_id AND NOT deleted LIMIT 1) p ON true
		LEFT JOIN LATERAL (SELECT name FROM former_names WHERE action = h.seq AND p.name IS NOT NULL LIMIT 1) f ON true
		ORDER BY h.seq `+direction, args...)
}

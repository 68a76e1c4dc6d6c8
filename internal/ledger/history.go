package ledger

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/client"
)

// action is something done to a player, a run or a moderator.
type action struct {
	name                         string
	playerID, runID, moderatorID string
	reason                       string
}

// record adds an action to the history and returns its number. What players do to their own accounts is not kept.
func (l *Ledger) record(ctx context.Context, tx pgx.Tx, by Caller, a action) (seq int64, err error) {
	if !by.Moderates() {
		return 0, nil
	}
	err = tx.QueryRow(ctx, `
		INSERT INTO history (action, actor_role, actor_id, player_id, run_id, moderator_id, reason, taken_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8) RETURNING seq`,
		a.name, string(by.Role), by.ID, a.playerID, a.runID, a.moderatorID, a.reason, l.now()).Scan(&seq)
	return seq, err
}

type historyLine struct {
	seq int64
	client.Action
}

// queryHistory returns the lines that a clause about history h picks.
func queryHistory(ctx context.Context, tx pgx.Tx, clause string, args ...any) ([]historyLine, error) {
	rows, _ := tx.Query(ctx, `
		SELECT h.seq, h.action, h.actor_role, h.actor_id, coalesce((SELECT name FROM moderators WHERE id = h.actor_id), ''),
			h.player_id, h.run_id, h.moderator_id, h.reason, h.taken_at
		FROM history h `+clause, args...)
	return pgx.CollectRows(rows, func(row pgx.CollectableRow) (h historyLine, err error) {
		err = row.Scan(&h.seq, &h.Action.Action, &h.By.Role, &h.By.ID, &h.By.Name, &h.PlayerID, &h.RunID, &h.ModeratorID, &h.Reason, &h.At)
		return h, err
	})
}

func actionsOf(lines []historyLine) []client.Action {
	actions := make([]client.Action, len(lines))
	for i, line := range lines {
		actions[i] = line.Action
	}
	return actions
}

// History returns a page of the actions on one player, or of all if playerID is empty, newest first.
func (l *Ledger) History(ctx context.Context, playerID string, page client.Page) (client.HistoryPage, error) {
	p, err := historyList.newestFirst(page)
	if err != nil {
		return client.HistoryPage{}, err
	}
	clause, args := `WHERE h.seq < $1`, []any{p.before, p.limit + 1}
	if playerID != "" {
		if !isID(playerID) {
			return client.HistoryPage{}, Refuse(InvalidParameter, "player must be a player's id")
		}
		clause, args = clause+` AND h.player_id = $3`, append(args, playerID)
	}
	return read(ctx, l, func(ctx context.Context, tx pgx.Tx) (client.HistoryPage, error) {
		lines, err := queryHistory(ctx, tx, clause+` ORDER BY h.seq DESC LIMIT $2`, args...)
		lines, next := cut(p, lines, func(h historyLine) int64 { return h.seq })
		return client.HistoryPage{History: actionsOf(lines), NextCursor: next}, err
	})
}

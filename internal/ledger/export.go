package ledger

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/client"
)

// Dossier is all that is kept on a player, apart from their runs.
type Dossier struct {
	Player     client.Player      `json:"player"`
	ExternalID *string            `json:"external_id"`
	Complaints []client.Complaint `json:"complaints"`
	History    []client.Action    `json:"history"`
}

// Dossier returns what is kept on a player. [Ledger.Runs] and [Ledger.Replay] have the rest.
func (l *Ledger) Dossier(ctx context.Context, id string) (Dossier, error) {
	return read(ctx, l, func(ctx context.Context, tx pgx.Tx) (d Dossier, err error) {
		player, err := playerByID(ctx, tx, id)
		if err != nil {
			return d, err
		}
		if d.Player, err = player.withStats(ctx, tx); err != nil {
			return d, err
		}
		if err := tx.QueryRow(ctx, `SELECT external_id FROM players WHERE seq = $1`, player.seq).Scan(&d.ExternalID); err != nil {
			return d, err
		}
		ref := player.ref()
		rows, _ := tx.Query(ctx, `
			SELECT r.id, c.reason, c.made_at
			FROM complaints c JOIN disputes d ON d.seq = c.dispute JOIN runs r ON r.seq = d.run
			WHERE c.player = $1 ORDER BY c.seq`, player.seq)
		d.Complaints, err = pgx.CollectRows(rows, func(row pgx.CollectableRow) (client.Complaint, error) {
			c := client.Complaint{Player: &ref}
			err := row.Scan(&c.RunID, &c.Reason, &c.At)
			return c, err
		})
		if err != nil {
			return d, err
		}
		lines, err := queryHistory(ctx, tx, `WHERE h.player_id = $1 ORDER BY h.seq`, id)
		d.History = actionsOf(lines)
		return d, err
	})
}

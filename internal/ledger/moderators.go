package ledger

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/client"
)

// AddModerator issues a named moderator's token.
func (l *Ledger) AddModerator(ctx context.Context, by Caller, name string) (client.Moderator, error) {
	name, err := cleanName(name)
	if err != nil {
		return client.Moderator{}, err
	}
	return write(ctx, l, func(ctx context.Context, tx pgx.Tx) (client.Moderator, error) {
		m := client.Moderator{ID: newID(), Name: name, CreatedAt: l.now(), Token: moderatorTokenPrefix + newID()}
		_, err := tx.Exec(ctx, `INSERT INTO moderators (id, name, token_hash, created_at) VALUES ($1, $2, $3, $4)`,
			m.ID, m.Name, hashToken(m.Token), m.CreatedAt)
		if err == nil {
			_, err = l.record(ctx, tx, by, action{name: "add_moderator", moderatorID: m.ID})
		}
		return m, err
	})
}

// Moderators returns all moderators, revoked ones too, oldest first.
func (l *Ledger) Moderators(ctx context.Context) ([]client.Moderator, error) {
	return read(ctx, l, func(ctx context.Context, tx pgx.Tx) ([]client.Moderator, error) {
		rows, _ := tx.Query(ctx, `SELECT id, name, created_at, revoked_at FROM moderators ORDER BY created_at, id`)
		return pgx.CollectRows(rows, pgx.RowToStructByNameLax[client.Moderator])
	})
}

// RevokeModerator ends a moderator's token. Doing so again changes nothing.
func (l *Ledger) RevokeModerator(ctx context.Context, by Caller, id string) error {
	errNoModerator := Refuse(NotFound, "there is no moderator with this id")
	if !isID(id) {
		return errNoModerator
	}
	_, err := write(ctx, l, func(ctx context.Context, tx pgx.Tx) (int64, error) {
		var revoked bool
		err := tx.QueryRow(ctx, `SELECT revoked_at IS NOT NULL FROM moderators WHERE id = $1`, id).Scan(&revoked)
		if errors.Is(err, pgx.ErrNoRows) {
			return 0, errNoModerator
		}
		if err != nil || revoked {
			return 0, err
		}
		if _, err := tx.Exec(ctx, `UPDATE moderators SET revoked_at = $2 WHERE id = $1`, id, l.now()); err != nil {
			return 0, err
		}
		return l.record(ctx, tx, by, action{name: "revoke_moderator", moderatorID: id})
	})
	return err
}

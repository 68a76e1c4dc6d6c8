package service

import (
	"context"
	"errors"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
)

// FinishRestore does what a restore has left for the service, as [Open] also does, but needs no keys.
func FinishRestore(ctx context.Context, config Config) error {
	s, err := assemble(ctx, config)
	if err != nil {
		return err
	}
	defer s.Close()
	return s.finishRestore(ctx)
}

// restoreStatements carry out the steps of a restore that take one statement. Package backup writes the steps down.
var restoreStatements = map[string]string{
	"suspend_moderator": `UPDATE moderators SET suspended = true WHERE id = $1`,
	"pause_webhook":     `UPDATE webhooks SET due_at = NULL, test_at = NULL WHERE id = $1`,
	"add_rotation":      `INSERT INTO key_rotations (note) VALUES ($1) ON CONFLICT DO NOTHING`,
}

func (s *Service) finishRestore(ctx context.Context) error {
	for {
		var step int64
		err := s.DB.Reads.Lookup(ctx, `SELECT seq FROM restore_steps ORDER BY seq LIMIT 1`, nil, &step)
		if errors.Is(err, store.ErrNoRows) {
			return nil
		} else if err != nil {
			return err
		}
		var deleted model.Player
		err = s.DB.Writes.Write(ctx, func(tx *store.Tx) (err error) {
			deleted, err = s.takeRestoreStep(tx, step)
			return err
		})
		if err == nil && deleted.ID != "" {
			err = s.Moderation.Finish(ctx, deleted.Seq)
		}
		if err != nil {
			return err
		}
	}
}

// takeRestoreStep returns the player whom the step deleted, if there is one.
func (s *Service) takeRestoreStep(tx *store.Tx, step int64) (model.Player, error) {
	var action, subject string
	err := tx.Row(`DELETE FROM restore_steps WHERE seq = $1 RETURNING action, subject`, step).Scan(&action, &subject)
	if errors.Is(err, store.ErrNoRows) { // Another instance has taken it.
		return model.Player{}, nil
	} else if err != nil {
		return model.Player{}, err
	}
	if statement, ok := restoreStatements[action]; ok {
		tx.Queue(statement, subject)
		return model.Player{}, nil
	}
	player, err := accounts.ByIDEvenDeleted(tx, subject, accounts.Exclusive)
	if errors.Is(err, accounts.ErrNoPlayer) {
		return player, nil
	} else if err != nil {
		return player, err
	}
	by := model.Caller{Role: model.PlayerRole, ID: player.ID, Seq: player.Seq}
	if action == "remove_player" || player.Banned {
		by = model.Caller{Role: model.AdminRole}
	}
	return s.Moderation.DeletePlayer(tx, by, player.ID, "")
}

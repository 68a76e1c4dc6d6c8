package service

import (
	"context"
	"errors"
	"time"

	"github.com/snakeproof/snakeproof/internal/publiclog"
	"github.com/snakeproof/snakeproof/internal/store"
)

func (s *Service) publicLogTasks() []task {
	return []task{{"log", 250 * time.Millisecond, s.publish}}
}

func (s *Service) publish(ctx context.Context) (more bool, err error) {
	if more, err = publiclog.Publish(ctx, s.DB.Background); !errors.Is(err, publiclog.ErrCopied) {
		return more, err
	}
	return true, s.DB.Background.Write(ctx, func(tx *store.Tx) error {
		origin, err := publiclog.RenameCopy(tx)
		if err == nil {
			s.Config.Log.Warn("the database is a restored copy, so the public log has a new origin", "origin", origin)
		}
		return err
	})
}

// NewLogOrigin gives the public log a new name, as it needs after a restore, and returns that name.
func (s *Service) NewLogOrigin(ctx context.Context) (origin string, err error) {
	err = s.DB.Writes.Write(ctx, func(tx *store.Tx) (err error) {
		origin, err = publiclog.NewOrigin(tx)
		return err
	})
	return origin, err
}

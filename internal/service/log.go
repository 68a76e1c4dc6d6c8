package service

import (
	"context"
	"time"

	"github.com/snakeproof/snakeproof/internal/publiclog"
	"github.com/snakeproof/snakeproof/internal/store"
)

func (s *Service) publicLogTasks() []task {
	return []task{
		{"log", 250 * time.Millisecond, func(ctx context.Context) (bool, error) { return publiclog.Publish(ctx, s.DB.Background) }},
	}
}

// NewLogOrigin gives the public log a new name, as it needs after a restore, and returns that name.
func (s *Service) NewLogOrigin(ctx context.Context) (origin string, err error) {
	err = s.DB.Writes.Write(ctx, func(tx *store.Tx) (err error) {
		origin, err = publiclog.NewOrigin(tx)
		return err
	})
	return origin, err
}

package service

import (
	"context"
	"time"

	"github.com/snakeproof/snakeproof/internal/store/competitions"
)

func (s *Service) competitionTasks() []task {
	return []task{{"competitions", time.Second, func(ctx context.Context) (bool, error) {
		return competitions.Publish(ctx, s.DB)
	}}}
}

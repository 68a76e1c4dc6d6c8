package service

import (
	"context"
	"time"

	"github.com/snakeproof/snakeproof/internal/service/webhooks"
)

func (s *Service) webhookTasks() []task {
	dispatcher := webhooks.NewDispatcher(s.DB, s.Config.Log, s.Config.PublicURL)
	return []task{{"webhooks", 500 * time.Millisecond, func(ctx context.Context) (bool, error) {
		claimed, err := dispatcher.Claim(ctx)
		for _, w := range claimed { // Each runs on its own, so that none waits for another's receiver.
			s.working.Go(func() { dispatcher.Deliver(ctx, w) })
		}
		return false, err
	}}, {"notices", time.Minute, s.inSteps(webhooks.Prune)}}
}

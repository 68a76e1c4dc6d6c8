package main

import (
	"context"
	"fmt"

	"github.com/snakeproof/snakeproof/internal/service"
)

const purgeAdvice = "Purge /log/ from any CDN or mirror, and tell those who watch the log why it has a new origin."

type newOriginCommand struct{}

func (newOriginCommand) Run(ctx context.Context, e *environment) error {
	return e.maintain(ctx, func(s *service.Service) error {
		origin, err := s.NewLogOrigin(ctx)
		if err == nil {
			fmt.Fprintf(e.out, "The public log's origin is now %s.\n%s\n", origin, purgeAdvice)
		}
		return err
	})
}

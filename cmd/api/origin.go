package main

import (
	"context"
	"fmt"

	"github.com/snakeproof/snakeproof/internal/service"
)

type newOriginCommand struct{}

func (newOriginCommand) Run(ctx context.Context, e *environment) error {
	return e.maintain(ctx, func(s *service.Service) error {
		origin, err := s.NewLogOrigin(ctx)
		if err == nil {
			fmt.Fprintf(e.out, "The public log's origin is now %s. Tell those who watch it why.\n", origin)
		}
		return err
	})
}

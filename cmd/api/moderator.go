package main

import (
	"context"
	"fmt"
	"net"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
)

type moderatorCommand struct {
	Name string `arg:"" help:"The name that the moderator's rulings will show."`
}

func (c moderatorCommand) Run(ctx context.Context, e *environment) error {
	address, err := e.serviceURL()
	if err != nil {
		return exitError{err, exitUsage}
	}
	return e.maintain(ctx, func(s *service.Service) error {
		var token string
		// Whoever can open the database is as good as the admin, with or without an admin token.
		err := s.DB.Writes.Write(ctx, func(tx *store.Tx) (err error) {
			_, token, err = accounts.AddModerator(tx, model.Caller{Role: model.AdminRole}, c.Name)
			return err
		})
		if model.CodeOf(err) == model.InvalidName {
			return exitError{err, exitUsage}
		} else if err != nil {
			return err
		}
		// A browser does not send the fragment, so the token reaches no log.
		fmt.Fprintf(e.out, "Added the moderator. This link signs them in, so keep it secret; it is not shown again.\n%s/moderate#token=%s\n", address, token)
		return nil
	})
}

// serviceURL is where a browser finds the service.
func (s *settings) serviceURL() (string, error) {
	if s.PublicURL.url != nil {
		return s.PublicURL.url.String(), nil
	}
	host, port, err := net.SplitHostPort(s.Addr)
	if err != nil {
		return "", fmt.Errorf("--addr: %w", err)
	}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	return "http://" + net.JoinHostPort(host, port), nil
}

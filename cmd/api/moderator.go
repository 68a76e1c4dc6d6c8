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
	Name    string `arg:"" help:"The name that the moderator's rulings will show."`
	NewLink bool   `help:"Print a new link for a moderator who exists. Using it signs their other devices out."`
}

func (c moderatorCommand) Run(ctx context.Context, e *environment) error {
	address, err := e.serviceURL()
	if err != nil {
		return exitError{err, exitUsage}
	}
	return e.maintain(ctx, func(s *service.Service) error {
		var link accounts.Link
		err := s.DB.Writes.Write(ctx, func(tx *store.Tx) error {
			moderator, err := c.findOrAdd(tx)
			if err == nil {
				link, err = accounts.ModeratorLink(tx, moderator.ID, accounts.SentLinkLifetime)
			}
			return err
		})
		switch code := model.CodeOf(err); {
		case code == model.NameTaken:
			return exitError{fmt.Errorf("%w with --new-link", err), exitUsage}
		case code == model.InvalidName:
			return exitError{err, exitUsage}
		case err != nil:
			return err
		}
		// A browser does not send the fragment, so the code reaches no log.
		fmt.Fprintf(e.out, "This link signs the moderator in. It works once, until %s.\n%s/moderate#code=%s\n",
			link.ExpiresAt.UTC().Format("2 Jan 2006, 15:04 MST"), address, link.Code)
		return nil
	})
}

func (c moderatorCommand) findOrAdd(tx *store.Tx) (model.Moderator, error) {
	if !c.NewLink {
		// Whoever can open the database is as good as the admin, with or without an admin token.
		added, _, err := accounts.AddModerator(tx, model.Caller{Role: model.AdminRole}, c.Name)
		return added, err
	}
	found, err := accounts.ModeratorsNamed(tx, c.Name)
	if err != nil {
		return model.Moderator{}, err
	}
	if len(found) != 1 {
		return model.Moderator{}, model.Refuse(model.InvalidName,
			"%d moderators have this name: add one with a name of their own, without --new-link", len(found))
	}
	return found[0], nil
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

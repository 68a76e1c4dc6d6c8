package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/postgres"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/migrations"
)

// folderAdvice is for a user who has no home folder to write in, as in the Docker image.
const folderAdvice = "set DATABASE_URL, or give --data-dir a folder that this user can write to"

var errPooler = errors.New("the database is behind a transaction pooler, such as PgBouncer; " +
	"set --direct-database-url to the address of Postgres itself")

// purpose is why a command opens the database.
type purpose int

const (
	// serving sets the database up and migrates it, and needs a private Postgres to itself.
	serving purpose = iota
	// maintaining takes the database as it is, beside a running service or without one.
	maintaining
	// restoring leaves the schema alone, and needs a private Postgres to itself.
	restoring
)

// withService opens the service on its database for as long as use runs.
func (e *environment) withService(
	ctx context.Context, config service.Config, why purpose, use func(*service.Service) error,
) error {
	return e.withDatabase(ctx, why, func(url string) error {
		config.DatabaseURL = url
		if why == serving {
			if err := migrations.Apply(ctx, e.direct(url)); err != nil {
				return fmt.Errorf("prepare the database: %w", err)
			}
		}
		s, err := service.Open(ctx, config)
		// The migrations have just reached the database, so it is only slow.
		for retries := 5; why == serving && retries > 0 && model.CodeOf(err) == model.Unavailable; retries-- {
			s, err = service.Open(ctx, config)
		}
		if err != nil {
			return err
		}
		defer s.Close()
		return use(s)
	})
}

// maintain is [environment.withService] for a command other than serve.
func (e *environment) maintain(ctx context.Context, use func(*service.Service) error) error {
	config, err := e.serviceConfig()
	if err != nil {
		return exitError{err, exitUsage}
	}
	config.Boards = nil // Only the service's own flags may decide which modes there are.
	if err = e.withService(ctx, config, maintaining, use); store.LacksSchema(err) {
		return fmt.Errorf("%w; if the database is an earlier release's, start the service once to upgrade it", err)
	}
	return err
}

// withDatabase gives use the URL of the configured database, or else of the private Postgres,
// which runs until use returns.
func (e *environment) withDatabase(ctx context.Context, why purpose, use func(url string) error) (err error) {
	if e.DatabaseURL != "" {
		if postgres.IsTransactionPooler(ctx, e.direct(e.DatabaseURL)) {
			return exitError{errPooler, exitUsage}
		}
		return use(e.DatabaseURL)
	}
	dir, err := e.dataDir()
	if err != nil {
		return fmt.Errorf("%w; %s", err, folderAdvice)
	}
	// A mistyped folder must not become a new, empty database on which all succeeds.
	if _, err := os.Stat(filepath.Join(dir, "postgres")); why == maintaining && err != nil {
		err = fmt.Errorf("there is no database here: give the service's --data-dir or --database-url (%w)", err)
		return exitError{err, exitUsage}
	}
	server, err := postgres.Start(ctx, dir, e.log)
	switch inUse := errors.Is(err, postgres.ErrInUse); {
	case inUse && why == maintaining:
		url, err := postgres.RunningURL(dir)
		if err != nil {
			return err
		}
		return use(url)
	case inUse:
		return fmt.Errorf("%w; stop it first", err)
	case err != nil && !isFolder(dir):
		return fmt.Errorf("%w; %s", err, folderAdvice)
	case err != nil:
		return err
	}
	defer func() { err = errors.Join(err, server.Stop()) }()
	return use(server.URL())
}

// direct returns the URL that reaches the database at url without a pooler.
func (e *environment) direct(url string) string {
	return cmp.Or(e.DirectDatabaseURL, url)
}

func (e *environment) dataDir() (string, error) {
	if e.DataDir != "" {
		return e.DataDir, nil
	}
	return postgres.DefaultDir()
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/snakeproof/snakeproof/internal/database"
	"github.com/snakeproof/snakeproof/internal/localpg"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/migrations"
)

// purpose is why a command opens the database.
type purpose int

const (
	// serving sets the database up and migrates it, and needs a private Postgres to itself.
	serving purpose = iota
	// maintaining takes the database as it is, beside a running service or without one.
	maintaining
)

// withService opens the configured database, or the private one, for as long as use runs.
func (e *environment) withService(ctx context.Context, config service.Config, why purpose, use func(*service.Service) error) (err error) {
	if config.DatabaseURL = e.DatabaseURL; config.DatabaseURL == "" {
		var stop func() error
		if config.DatabaseURL, stop, err = e.privatePostgres(ctx, why); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, stop()) }()
	}
	if why == serving {
		if err := migrations.Apply(ctx, cmp.Or(e.DirectDatabaseURL, config.DatabaseURL)); err != nil {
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
}

// maintain is [environment.withService] for a command other than serve.
func (e *environment) maintain(ctx context.Context, use func(*service.Service) error) error {
	config, err := e.serviceConfig()
	if err != nil {
		return exitError{err, exitUsage}
	}
	if err = e.withService(ctx, config, maintaining, use); database.LacksSchema(err) {
		return fmt.Errorf("%w; if the database is an earlier release's, start the service once to upgrade it", err)
	}
	return err
}

func (e *environment) privatePostgres(ctx context.Context, why purpose) (url string, stop func() error, err error) {
	dir, err := e.dataDir()
	if err != nil {
		return "", nil, err
	}
	// A mistyped folder must not become a new, empty database on which all succeeds.
	if _, err := os.Stat(filepath.Join(dir, "postgres")); why == maintaining && err != nil {
		return "", nil, exitError{fmt.Errorf("there is no database here: give the service's --data-dir or --database-url (%w)", err), exitUsage}
	}
	server, err := localpg.Start(ctx, dir, e.log)
	if why == maintaining && errors.Is(err, localpg.ErrInUse) {
		url, err = localpg.RunningURL(dir)
		return url, func() error { return nil }, err
	}
	if err != nil {
		return "", nil, err
	}
	return server.URL(), server.Stop, nil
}

func (e *environment) dataDir() (string, error) {
	if e.DataDir != "" {
		return e.DataDir, nil
	}
	return localpg.DefaultDir()
}

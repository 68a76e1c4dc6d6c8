package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/snakeproof/snakeproof/internal/ledger"
	"github.com/snakeproof/snakeproof/internal/localpg"
	"github.com/snakeproof/snakeproof/migrations"
)

// access is how a command comes by its database.
type access struct {
	// share uses the private Postgres of a running service, where serving would be refused.
	share bool
	// migrate brings the schema up to date first.
	migrate bool
}

// withLedger opens the configured database, or the private one, for as long as use runs.
func (e *environment) withLedger(ctx context.Context, config ledger.Config, how access, use func(*ledger.Ledger) error) (err error) {
	if config.DatabaseURL = e.DatabaseURL; config.DatabaseURL == "" {
		var stop func() error
		if config.DatabaseURL, stop, err = e.privatePostgres(ctx, how.share); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, stop()) }()
	}
	if how.migrate {
		if err := migrations.Apply(ctx, cmp.Or(e.DirectDatabaseURL, config.DatabaseURL)); err != nil {
			return fmt.Errorf("prepare the database: %w", err)
		}
	}
	l, err := ledger.Open(ctx, config)
	if err != nil {
		return err
	}
	defer l.Close()
	return use(l)
}

func (e *environment) privatePostgres(ctx context.Context, share bool) (url string, stop func() error, err error) {
	dir, err := e.dataDir()
	if err != nil {
		return "", nil, err
	}
	server, err := localpg.Start(ctx, dir, e.log)
	if share && errors.Is(err, localpg.ErrInUse) {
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

package main

import (
	"context"
	"errors"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/internal/localpg"
	"github.com/snakeproof/snakeproof/internal/proctest"
	"github.com/snakeproof/snakeproof/migrations"
)

// rig is a private Postgres, with its ordinary durable settings, and the built service.
type rig struct {
	dir, api  string
	postgres  *localpg.Server
	databases int
}

func newRig(ctx context.Context) (_ *rig, err error) {
	r := &rig{}
	if r.dir, err = os.MkdirTemp("", "snakeproof-bench-"); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			_ = os.RemoveAll(r.dir) // the first error is the one to report
		}
	}()
	if r.api, err = proctest.Build(ctx, r.dir, "api"); err != nil {
		return nil, err
	}
	localpg.ClearEnvironment()
	r.postgres, err = localpg.Start(ctx, filepath.Join(r.dir, "data"), slog.New(slog.DiscardHandler))
	return r, err
}

func (r *rig) close() error { return errors.Join(r.postgres.Stop(), os.RemoveAll(r.dir)) }

// newDatabase returns the URL of a new, migrated database.
func (r *rig) newDatabase(ctx context.Context) (string, error) {
	r.databases++
	name := "bench" + strconv.Itoa(r.databases)
	if err := execute(ctx, r.postgres.URL(), "CREATE DATABASE "+name); err != nil {
		return "", err
	}
	address, err := url.Parse(r.postgres.URL())
	if err != nil {
		return "", err
	}
	address.Path = "/" + name
	return address.String(), migrations.Apply(ctx, address.String())
}

func execute(ctx context.Context, database string, statements ...string) error {
	conn, err := pgx.Connect(ctx, database)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	for _, statement := range statements {
		if _, err := conn.Exec(ctx, statement); err != nil {
			return err
		}
	}
	return nil
}

// instance is a running service.
type instance struct {
	*proctest.Process
	url string
}

// serve starts the service as it comes, request log and all, but for its rate limits.
func (r *rig) serve(ctx context.Context, database string) (instance, error) {
	process, address, err := proctest.Serve(ctx, r.api, "--database-url", database, "--rate-limit", "off")
	return instance{process, address}, err
}

func (i instance) host() string { return strings.TrimPrefix(i.url, "http://") }

func peakMiB(pid int) int { return int(proctest.PeakMemory(pid) >> 20) }

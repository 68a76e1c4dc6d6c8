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

	"github.com/snakeproof/snakeproof/internal/postgres"
	"github.com/snakeproof/snakeproof/internal/testkit/proctest"
)

// rig is a private Postgres, with its ordinary durable settings, and the built service.
type rig struct {
	dir, api  string
	postgres  *postgres.Server
	databases []string
	instances []instance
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
	postgres.ClearEnvironment()
	r.postgres, err = postgres.Start(ctx, r.dataDir(), slog.New(slog.DiscardHandler))
	return r, err
}

func (r *rig) dataDir() string { return filepath.Join(r.dir, "data") }

func (r *rig) close() error { return errors.Join(r.postgres.Stop(), os.RemoveAll(r.dir)) }

// emptyDatabase returns the URL of a new database.
func (r *rig) emptyDatabase(ctx context.Context) (string, error) {
	name := "bench" + strconv.Itoa(len(r.databases))
	if err := execute(ctx, r.postgres.URL(), "CREATE DATABASE "+name); err != nil {
		return "", err
	}
	r.databases = append(r.databases, name)
	address, err := url.Parse(r.postgres.URL())
	if err != nil {
		return "", err
	}
	address.Path = "/" + name
	return address.String(), nil
}

// reset ends the instances and drops their databases, whose vacuuming would disturb the next measurement.
func (r *rig) reset(ctx context.Context) error {
	for _, i := range r.instances {
		i.Kill()
	}
	var drops []string
	for _, name := range r.databases {
		drops = append(drops, "DROP DATABASE "+name+" WITH (FORCE)")
	}
	r.instances, r.databases = nil, nil
	return execute(ctx, r.postgres.URL(), drops...)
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
	url, database string
}

const adminToken = "an-admin-token-for-benchmarks-only"

// The service runs as it comes, request log and all, but for one of these.
const (
	noLimits = "--rate-limit=off"
	// defaultLimits lets a request name its client's address, as a proxy would.
	defaultLimits = "--trusted-proxies=127.0.0.1"
)

// start runs an instance until the next reset.
func (r *rig) start(ctx context.Context, program, database, limits string) (instance, error) {
	// Programs play most of the runs here, and holding those would leave the leaderboards idle.
	process, address, err := proctest.Serve(ctx, program,
		"--database-url", database, "--admin-token", adminToken, "--hold-flagged=false", limits)
	started := instance{process, address, database}
	if err == nil {
		r.instances = append(r.instances, started)
	}
	return started, err
}

// startAfresh starts a program on a new database.
func (r *rig) startAfresh(ctx context.Context, program, limits string) (instance, error) {
	database, err := r.emptyDatabase(ctx)
	if err != nil {
		return instance{}, err
	}
	return r.start(ctx, program, database, limits)
}

func (i instance) host() string { return strings.TrimPrefix(i.url, "http://") }

func (i instance) peakMiB() int { return proctest.PeakMiB(i.PID()) }

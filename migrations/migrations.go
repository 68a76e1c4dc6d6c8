// Package migrations holds Snakeproof's database schema, and brings a database up to date with it.
//
// A migration is a file NNNN_name.up.sql. It runs in one transaction with the
// record of its version, so it must not hold BEGIN, COMMIT or a statement that
// refuses a transaction, such as CREATE INDEX CONCURRENTLY.
//
// No migration can be undone. The stock migrate command is refused when it goes
// down: at version 1 by the one down file, and later by a trigger on schema_migrations.
package migrations

import (
	"cmp"
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"net"
	"time"

	"github.com/golang-migrate/migrate/v4"
	migratepgx "github.com/golang-migrate/migrate/v4/database/pgx/v5"
	"github.com/golang-migrate/migrate/v4/source/iofs"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
)

//go:embed *.up.sql
var files embed.FS

// Version is the number of the last migration, and so of the schema that this program knows.
var Version = func() int {
	numbered, _ := files.ReadDir(".") // embedded files can always be listed
	return len(numbered)
}()

// connectTimeout is how long each host gets to answer, unless the URL sets connect_timeout.
const connectTimeout = 5 * time.Second

// Apply runs the migrations that the database lacks. Several processes may call
// it at once, and one that is killed leaves each migration either done or not
// begun. It refuses, and leaves untouched, a database that a later release or
// another program has migrated, whose encoding would garble text, or that lacks a table.
//
// databaseURL must lead straight to Postgres, not to a transaction pooler.
func Apply(ctx context.Context, databaseURL string) error {
	return apply(ctx, databaseURL, files)
}

func apply(ctx context.Context, databaseURL string, files fs.FS) error {
	connected, disconnect := context.WithCancel(ctx)
	defer disconnect()
	db, err := open(connected, databaseURL)
	if err == nil {
		defer db.Close()
		if err = checkUsable(connected, db); err == nil {
			err = up(connected, db, files)
		}
	}
	if err != nil && ctx.Err() != nil {
		err = ctx.Err()
	}
	if err != nil {
		return fmt.Errorf("migrating the database: %w", err)
	}
	return nil
}

// open returns a database whose connections are cut when ctx ends. Nothing else
// interrupts golang-migrate, which takes no context.
func open(ctx context.Context, databaseURL string) (*sql.DB, error) {
	// The pool's parser takes out pool_max_conns and its kin, which Postgres would refuse.
	pool, err := pgxpool.ParseConfig(databaseURL)
	if err != nil {
		return nil, err
	}
	config, dial := *pool.ConnConfig, pool.ConnConfig.DialFunc
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, connectTimeout)
	config.DialFunc = func(attempt context.Context, network, address string) (net.Conn, error) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		conn, err := dial(attempt, network, address)
		if err == nil {
			context.AfterFunc(ctx, func() { conn.Close() })
		}
		return conn, err
	}
	return stdlib.OpenDB(config), nil
}

func up(ctx context.Context, db *sql.DB, files fs.FS) error {
	source, err := iofs.New(files, ".")
	if err != nil {
		return err
	}
	driver, err := migratepgx.WithInstance(db, &migratepgx.Config{})
	if err != nil {
		return err
	}
	defer driver.Close()
	m, err := migrate.NewWithInstance("iofs", source, "pgx5", &atomicDriver{Driver: driver})
	if err != nil {
		return err
	}
	m.LockTimeout = math.MaxInt64 // another instance's migration takes as long as it takes

	switch err := m.Up(); {
	case err == nil, errors.Is(err, migrate.ErrNoChange):
		return checkTables(ctx, db, files)
	case errors.Is(err, fs.ErrNotExist):
		version, _, _ := m.Version()
		return fmt.Errorf("its schema, version %d, is from a later release; run that release or a newer one", version)
	default:
		return err
	}
}

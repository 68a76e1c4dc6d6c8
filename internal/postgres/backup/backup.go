// Package backup dumps and restores a database with Postgres's own programs, in the version that
// its server needs. A backup is in pg_dump's custom format.
package backup

import (
	"context"
	"errors"
	"io"

	"github.com/jackc/pgx/v5"
)

// Write sends a consistent snapshot of the service's schema to w. The service may go on meanwhile.
func Write(ctx context.Context, databaseURL string, w io.Writer) error {
	db, err := inspect(ctx, databaseURL)
	if err != nil {
		return err
	}
	if !db.isSnakeproof {
		return errors.New("the database has no Snakeproof tables, so there is nothing to back up")
	}
	// The version nearest the server's writes a dump that the most others can read. In the
	// encoding of the service's connections, it holds the very bytes that the service sent.
	dump := db.command(ctx, db.programs[0], "pg_dump", "--format=custom", "--encoding="+db.clientEncoding,
		"--schema="+pgx.Identifier{db.schema}.Sanitize())
	dump.Stdout = w
	return run(dump)
}

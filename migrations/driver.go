package migrations

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/golang-migrate/migrate/v4/database"
	"github.com/jackc/pgerrcode"
	"github.com/jackc/pgx/v5/pgconn"
)

// atomicDriver commits a migration together with its version.
//
// Left alone, golang-migrate commits three times: the version as dirty, the SQL, and
// the version as clean. After a kill in between, nobody can tell whether the SQL ran, and
// every later start fails. With one commit there is no in between.
type atomicDriver struct {
	database.Driver

	version int // of the migration about to run
}

// SetVersion only notes the version, for Run to write.
func (d *atomicDriver) SetVersion(version int, _ bool) error {
	d.version = version
	return nil
}

// Run sends the migration and its record as one query, which Postgres runs as one transaction.
func (d *atomicDriver) Run(migration io.Reader) error {
	statements, err := io.ReadAll(migration)
	if err != nil {
		return err
	}
	// The lock waits for the writes in progress, and holds up later ones until they can see the new version.
	query := fmt.Sprintf(`LOCK schema_migrations IN EXCLUSIVE MODE; %s
		;DELETE FROM schema_migrations; INSERT INTO schema_migrations (version, dirty) VALUES (%d, false)`,
		statements, d.version)

	// The instances that are still running lock tables in any order, so a migration may lose a deadlock to one.
	for {
		err := d.Driver.Run(strings.NewReader(query))
		failure, ok := errors.AsType[database.Error](err)
		if !ok {
			return err
		}
		// The failure's own message quotes the whole file, so only its cause is passed on.
		cause, ok := errors.AsType[*pgconn.PgError](failure.OrigErr)
		switch {
		case ok && cause.Code == pgerrcode.DeadlockDetected:
			continue
		case ok && cause.Code == pgerrcode.DuplicateTable && d.version == 1:
			return fmt.Errorf("another program uses a name that Snakeproof needs (%w); %s", cause, separationAdvice)
		case failure.Line > 0:
			return fmt.Errorf("migration %d, line %d: %w", d.version, failure.Line, failure.OrigErr)
		}
		return fmt.Errorf("migration %d: %w", d.version, failure.OrigErr)
	}
}

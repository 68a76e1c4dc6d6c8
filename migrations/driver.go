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
	record := fmt.Sprintf("\n;DELETE FROM schema_migrations; INSERT INTO schema_migrations (version, dirty) VALUES (%d, false)", d.version)
	err := d.Driver.Run(io.MultiReader(migration, strings.NewReader(record)))
	if failure, ok := errors.AsType[database.Error](err); ok {
		if clash, ok := errors.AsType[*pgconn.PgError](failure.OrigErr); ok && d.version == 1 && clash.Code == pgerrcode.DuplicateTable {
			return fmt.Errorf("another program uses a name that Snakeproof needs (%w); %s", clash, separationAdvice)
		}
		// Its own message quotes the whole file.
		if failure.Line > 0 {
			return fmt.Errorf("migration %d, line %d: %w", d.version, failure.Line, failure.OrigErr)
		}
		return fmt.Errorf("migration %d: %w", d.version, failure.OrigErr)
	}
	return err
}

package migrations

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
)

const separationAdvice = "give Snakeproof a database of its own, " +
	"or run CREATE SCHEMA snakeproof and add search_path=snakeproof to the URL"

// contents describes a database before anything is written to it.
type contents struct {
	serverEncoding, clientEncoding string

	hasSchema       bool // the search path leads somewhere
	hasOurTables    bool
	hasVersionTable bool // some program's schema_migrations
	versionReadable bool // it has golang-migrate's columns, and we may read it
	hasVersion      bool
}

// checkUsable refuses a database in which the service would garble text, or disturb another program.
func checkUsable(ctx context.Context, db *sql.DB) error {
	c, err := inspect(ctx, db)
	switch {
	case err != nil:
		return err
	// SQL_ASCII keeps the bytes that it is given, so what an earlier release stored in it is intact.
	case c.serverEncoding != "UTF8" && (c.serverEncoding != "SQL_ASCII" || !c.hasOurTables):
		return fmt.Errorf("its encoding is %s, but names need UTF8; "+
			"use one made with CREATE DATABASE snakeproof ENCODING 'UTF8' LOCALE 'C' TEMPLATE template0, "+
			`and move any data there with "api backup" and "api restore"`, c.serverEncoding)
	case c.clientEncoding != "UTF8" && c.clientEncoding != "SQL_ASCII":
		return fmt.Errorf("the connection's client_encoding is %s, which would garble names; "+
			"add client_encoding=UTF8 to the URL", c.clientEncoding)
	case !c.hasSchema:
		return errors.New("its search_path names no schema that exists and that this user may use; " +
			"create the schema, or correct the URL or PGOPTIONS")
	case c.hasVersionTable && !c.versionReadable && c.hasOurTables:
		return errors.New("this user cannot read its table schema_migrations; connect as the owner of the tables")
	case c.hasVersionTable && !c.versionReadable, c.hasVersion && !c.hasOurTables:
		return errors.New("its table schema_migrations belongs to another program; " + separationAdvice)
	case c.hasOurTables && c.hasVersionTable && !c.hasVersion:
		return errors.New(`it has Snakeproof's tables but no version, as after "migrate down" on the first release; ` +
			"if that is what happened, run: INSERT INTO schema_migrations VALUES (1, false)")
	}
	return nil
}

func inspect(ctx context.Context, db *sql.DB) (c contents, err error) {
	// One snapshot, since another instance may commit its tables and their version meanwhile.
	tx, err := db.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
	if err != nil {
		return c, err
	}
	defer tx.Rollback() //nolint:errcheck // nothing was written

	// Every version of the schema has receipt_keys, a name that no other program is likely to use.
	err = tx.QueryRowContext(ctx, `
		WITH tables AS (
			SELECT c.oid, relname FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
			WHERE nspname = current_schema()
		)
		SELECT current_setting('server_encoding'), current_setting('client_encoding'), current_schema() IS NOT NULL,
			EXISTS (SELECT FROM tables WHERE relname = 'receipt_keys'),
			EXISTS (SELECT FROM tables WHERE relname = 'schema_migrations'),
			ARRAY['version bigint', 'dirty boolean'] = ARRAY(
				SELECT attname || ' ' || format_type(atttypid, NULL) FROM tables JOIN pg_attribute ON attrelid = oid
				WHERE relname = 'schema_migrations' AND attnum > 0 AND has_table_privilege(oid, 'SELECT') ORDER BY attnum)`,
	).Scan(&c.serverEncoding, &c.clientEncoding, &c.hasSchema, &c.hasOurTables, &c.hasVersionTable, &c.versionReadable)
	if err == nil && c.versionReadable {
		err = tx.QueryRowContext(ctx, "SELECT EXISTS (SELECT FROM schema_migrations)").Scan(&c.hasVersion)
	}
	return c, err
}

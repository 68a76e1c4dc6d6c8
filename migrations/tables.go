package migrations

import (
	"context"
	"database/sql"
	"fmt"
	"io/fs"
	"regexp"
)

// No migration drops a table, so a whole database has every one that they create.
var createTable = regexp.MustCompile(`(?m)^CREATE TABLE (?:IF NOT EXISTS )?(\w+)`)

// checkTables refuses a database that has lost a table, on which the service would start and then fail every write.
func checkTables(ctx context.Context, db *sql.DB, files fs.FS) error {
	names, err := fs.Glob(files, "*.up.sql")
	if err != nil {
		return err
	}
	var tables []string
	for _, name := range names {
		text, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		for _, match := range createTable.FindAllSubmatch(text, -1) {
			tables = append(tables, string(match[1]))
		}
	}
	var missing sql.NullString
	err = db.QueryRowContext(ctx, `
		SELECT string_agg(name, ', ') FROM unnest($1::text[]) AS name WHERE to_regclass(name) IS NULL`,
		tables).Scan(&missing)
	if missing.Valid {
		return fmt.Errorf(`it lacks these tables: %s; load a backup with "api restore"`, missing.String)
	}
	return err
}

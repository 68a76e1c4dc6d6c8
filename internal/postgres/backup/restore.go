package backup

import (
	"bufio"
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/snakeproof/snakeproof/migrations"
)

// ErrNotEmpty means that a restore would delete data, and was not told to.
var ErrNotEmpty = errors.New("the database already has Snakeproof's tables")

var (
	//go:embed restore_begin.sql
	beginRestore string
	//go:embed restore_commit.sql
	commitRestore string
)

// Report says what a restore took back in time, and what it did not.
type Report struct {
	// LatestRun is when the backup's last run was submitted. It is zero if there is none.
	LatestRun time.Time
	// CarriedOver is true if the replaced database went on from the backup, and so knew all that has changed since.
	CarriedOver bool

	// These were carried over from the replaced database.
	DeletedPlayers, RevokedModerators, ReplacedTokens, LaterKeys int
	// These wait for the admin.
	SuspendedModerators, PausedWebhooks int
	// Only the replaced database had these.
	LostPlayers, LostRuns, LostActions int
}

// Restore loads the backup in r, in one transaction, so a failure changes nothing. With replace,
// it first deletes all that is in the database's schema, whichever release made that.
//
// The same transaction carries over from the replaced database what must not go back in time. Some of that is left as
// steps for the service to take once the schema is migrated.
func Restore(ctx context.Context, databaseURL string, r io.Reader, replace bool) (Report, error) {
	db, err := inspect(ctx, databaseURL)
	switch {
	case err != nil:
	case db.encoding != "UTF8" && (db.encoding != "SQL_ASCII" || !db.isSnakeproof):
		err = fmt.Errorf("the database's encoding is %s; restore into one whose encoding is UTF8", db.encoding)
	case db.hasTables && !db.isSnakeproof:
		err = errors.New("the database has tables, and they are not Snakeproof's; restore into an empty one")
	case db.hasTables && !replace:
		err = ErrNotEmpty
	default:
		err = db.checkIdle(ctx)
	}
	if err != nil {
		return Report{}, err
	}
	var output bytes.Buffer
	if err := db.load(ctx, r, &output); err != nil {
		return Report{}, err
	}
	var report Report
	lines := bytes.TrimSpace(output.Bytes())
	err = json.Unmarshal(lines[bytes.LastIndexByte(lines, '\n')+1:], &report)
	return report, err
}

func (db *database) load(ctx context.Context, r io.Reader, output io.Writer) error {
	// pg_restore's own --clean drops only what the backup has, and would leave a later release's
	// tables behind. So it only writes the SQL, and psql runs that between our own statements.
	bin := db.programs[len(db.programs)-1] // the newest reads every backup that the others do
	extract := exec.CommandContext(ctx, filepath.Join(bin, "pg_restore"),
		"--no-owner", "--no-privileges", "--no-tablespaces", "--schema="+db.schema, "--file=-")
	psql := db.command(ctx, bin, "psql", "--no-psqlrc", "--quiet", "--tuples-only", "--no-align",
		"--set=ON_ERROR_STOP=1", "--set=VERBOSITY=terse", "--set=schema="+db.schema,
		fmt.Sprint("--set=known=", migrations.Version))
	script, scriptWriter := io.Pipe()
	extract.Stdin, extract.Stdout = r, scriptWriter
	extracted := make(chan error, 1)
	go func() {
		err := run(extract)
		extracted <- err
		scriptWriter.CloseWithError(err) // an error keeps psql from ever reading the commit
	}()
	psql.Stdin = io.MultiReader(strings.NewReader(beginRestore), portable(script), strings.NewReader(commitRestore))
	psql.Stdout = output
	err := run(psql)
	select {
	case failed := <-extracted:
		if failed != nil && strings.Contains(failed.Error(), "unsupported version") {
			return fmt.Errorf("%w; a later Postgres made this backup, so install its client programs", failed)
		}
		if failed != nil {
			return failed
		}
	default: // psql gave up first
		script.Close()
		<-extracted //nolint:errcheck // it fails only because nothing reads it
	}
	return err
}

// portable rewrites the settings that begin a script of pg_restore's.
func portable(script io.Reader) io.Reader {
	rest := bufio.NewReader(script)
	var header strings.Builder
	for {
		line, err := rest.ReadString('\n')
		switch {
		case strings.HasPrefix(line, "SET transaction_timeout"):
			// Servers before version 17 do not know it.
		case strings.HasPrefix(line, "SET client_encoding"):
			// The service always sent UTF-8, even to a database that took it for something else.
			header.WriteString("SET client_encoding = 'UTF8';\n")
		default:
			header.WriteString(line)
		}
		if err != nil || strings.HasPrefix(line, "SET row_security") { // the last of the settings
			return io.MultiReader(strings.NewReader(header.String()), rest)
		}
	}
}

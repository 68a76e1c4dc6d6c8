package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/snakeproof/snakeproof/internal/postgres/backup"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/migrations"
)

// standardStream, in place of a file's name, is standard output or input.
const standardStream = "-"

type backupCommand struct {
	File string `arg:"" help:"The file to write, or - for standard output."`
}

func (c backupCommand) Run(ctx context.Context, e *environment) error {
	if info, err := os.Stat(c.File); c.File != standardStream && err == nil && !info.Mode().IsRegular() {
		return exitError{fmt.Errorf("%s is not a file; name a file, or - for standard output", c.File), exitUsage}
	}
	return e.withDatabase(ctx, maintaining, func(url string) error { return c.write(ctx, e.direct(url), e.out) })
}

func (c backupCommand) write(ctx context.Context, url string, out io.Writer) error {
	if c.File == standardStream {
		return backup.Write(ctx, url, out)
	}
	if err := writeSecretFile(c.File, func(w io.Writer) error { return backup.Write(ctx, url, w) }); err != nil {
		return err
	}
	fmt.Fprintf(out, "Wrote %s. It holds the service's keys, so keep it secret.\n", c.File)
	return nil
}

// writeSecretFile leaves either the old content or the whole new one, readable by its owner alone.
func writeSecretFile(path string, write func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	file, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if err := errors.Join(write(file), file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}

type restoreCommand struct {
	File    string `arg:"" help:"A file from \"api backup\" or pg_dump --format=custom, or - for standard input."`
	Replace bool   `env:"-" help:"Delete what the database holds now."`
}

func (c restoreCommand) Run(ctx context.Context, e *environment) (err error) {
	dump := os.Stdin
	if c.File != standardStream {
		if dump, err = os.Open(c.File); err != nil {
			return exitError{err, exitUsage}
		}
		defer dump.Close()
	}
	config, err := e.serviceConfig()
	if err != nil {
		return exitError{err, exitUsage}
	}
	return e.withDatabase(ctx, restoring, func(url string) error {
		report, err := backup.Restore(ctx, e.direct(url), dump, c.Replace)
		if errors.Is(err, backup.ErrNotEmpty) {
			return exitError{fmt.Errorf("%w; add --replace to delete them and all that they hold", err), exitUsage}
		} else if err != nil {
			return fmt.Errorf("nothing was restored: %w", err)
		}
		describeRestore(e.out, report)
		config.DatabaseURL = url
		if err = migrations.Apply(ctx, e.direct(url)); err == nil {
			err = service.FinishRestore(ctx, config)
		}
		if err != nil {
			return fmt.Errorf("the backup was loaded, but is not ready for use: %w", err)
		}
		fmt.Fprintln(e.out, "The public log goes on under a new origin. Tell those who watch it why.")
		fmt.Fprintln(e.out, `Run "api check", and then start the service.`)
		return nil
	})
}

func describeRestore(out io.Writer, r backup.Report) {
	list := func(heading string, counts ...string) {
		counts = slices.DeleteFunc(counts, func(count string) bool { return strings.HasPrefix(count, "0 ") })
		if len(counts) > 0 {
			fmt.Fprintf(out, "%s: %s.\n", heading, strings.Join(counts, ", "))
		}
	}
	if r.LatestRun.IsZero() {
		fmt.Fprintln(out, "Restored the backup, which has no runs.")
	} else {
		fmt.Fprintf(out, "Restored the backup. Its last run is from %s UTC.\n", r.LatestRun.UTC().Format(time.DateTime))
	}
	list("Lost with the replaced database",
		plural(r.LostPlayers, "player", "players"), plural(r.LostRuns, "run", "runs"),
		plural(r.LostActions, "ruling, ban or other action", "rulings, bans and other actions"))
	list("Carried over from it",
		plural(r.DeletedPlayers, "deleted player", "deleted players"),
		plural(r.RevokedModerators, "revoked moderator", "revoked moderators"),
		plural(r.ReplacedTokens, "replaced token", "replaced tokens"),
		plural(r.LaterKeys, "later signing key", "later signing keys"))
	if !r.CarriedOver {
		fmt.Fprintln(out, "No database here knew all that has happened since the backup. "+
			"If a player was deleted, a token replaced or the signing key rotated, do that again.")
	}
	list("Off until the admin turns them on in the console, at /moderate",
		plural(r.SuspendedModerators, "moderator", "moderators"), plural(r.PausedWebhooks, "webhook", "webhooks"))
}

package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/snakeproof/snakeproof/internal/backup"
	"github.com/snakeproof/snakeproof/internal/localpg"
	"github.com/snakeproof/snakeproof/migrations"
)

// standardStream, in place of a file's name, is standard output or input.
const standardStream = "-"

type backupCommand struct {
	File string `arg:"" help:"The file to write, or - for standard output."`
}

func (c backupCommand) Run(ctx context.Context, e *environment) (err error) {
	if info, err := os.Stat(c.File); c.File != standardStream && err == nil && !info.Mode().IsRegular() {
		return exitError{fmt.Errorf("%s is not a file; name a file, or - for standard output", c.File), exitUsage}
	}
	url := cmp.Or(e.DirectDatabaseURL, e.DatabaseURL)
	if url == "" {
		var stop func() error
		if url, stop, err = e.privatePostgres(ctx, maintaining); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, stop()) }()
	}
	if c.File == standardStream {
		return backup.Write(ctx, url, e.out)
	}
	if err := writeSecretFile(c.File, func(w io.Writer) error { return backup.Write(ctx, url, w) }); err != nil {
		return err
	}
	fmt.Fprintf(e.out, "Wrote %s. It holds the service's keys, so keep it secret.\n", c.File)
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
	url := cmp.Or(e.DirectDatabaseURL, e.DatabaseURL)
	if url == "" {
		server, startErr := e.exclusivePostgres(ctx)
		if startErr != nil {
			return startErr
		}
		defer func() { err = errors.Join(err, server.Stop()) }()
		url = server.URL()
	}
	switch err := backup.Restore(ctx, url, dump, c.Replace); {
	case errors.Is(err, backup.ErrNotEmpty):
		return exitError{fmt.Errorf("%w; add --replace to delete them and all that they hold", err), exitUsage}
	case err != nil:
		return fmt.Errorf("nothing was restored: %w", err)
	}
	if err := migrations.Apply(ctx, url); err != nil {
		return fmt.Errorf("the backup was loaded, but is not ready for use: %w", err)
	}
	fmt.Fprintln(e.out, `Restored the backup. Run "api check", and then start the service.`)
	fmt.Fprintln(e.out, purgeAdvice)
	return nil
}

// exclusivePostgres starts the private Postgres, setting it up if need be, unless a service has it.
func (e *environment) exclusivePostgres(ctx context.Context) (*localpg.Server, error) {
	dir, err := e.dataDir()
	if err != nil {
		return nil, err
	}
	server, err := localpg.Start(ctx, dir, e.log)
	if errors.Is(err, localpg.ErrInUse) {
		return nil, fmt.Errorf("%w; stop it first", err)
	}
	return server, err
}

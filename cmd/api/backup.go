package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/snakeproof/snakeproof/internal/postgres/backup"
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
	return e.withDatabase(ctx, restoring, func(url string) error { return c.load(ctx, e.direct(url), dump, e.out) })
}

func (c restoreCommand) load(ctx context.Context, url string, dump *os.File, out io.Writer) error {
	switch err := backup.Restore(ctx, url, dump, c.Replace); {
	case errors.Is(err, backup.ErrNotEmpty):
		return exitError{fmt.Errorf("%w; add --replace to delete them and all that they hold", err), exitUsage}
	case err != nil:
		return fmt.Errorf("nothing was restored: %w", err)
	}
	if err := migrations.Apply(ctx, url); err != nil {
		return fmt.Errorf("the backup was loaded, but is not ready for use: %w", err)
	}
	fmt.Fprintln(out, `Restored the backup. Run "api check", and then start the service.`)
	fmt.Fprintln(out, purgeAdvice)
	return nil
}

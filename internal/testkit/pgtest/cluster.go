package pgtest

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"github.com/snakeproof/snakeproof/internal/postgres"
	"github.com/snakeproof/snakeproof/migrations"
)

// copyCluster puts a stopped private Postgres into dir. Setting one up and migrating it takes over a second, so
// the packages of one go test command share the original, in the work folder that the command removes as it ends.
func copyCluster(dir string) error {
	work := filepath.Dir(filepath.Dir(os.Args[0]))
	if !strings.HasPrefix(filepath.Base(work), "go-build") {
		return setUpCluster(dir)
	}
	original := filepath.Join(work, "pgtest")
	lock := flock.New(original + ".lock")
	if err := lock.Lock(); err != nil {
		return err
	}
	defer lock.Close()
	if _, err := os.Stat(original); err == nil {
		return os.CopyFS(dir, os.DirFS(original))
	}
	if err := setUpCluster(dir); err != nil {
		return err
	}
	if err := os.CopyFS(original+".new", os.DirFS(dir)); err != nil {
		return err
	}
	return os.Rename(original+".new", original)
}

func setUpCluster(dir string) error {
	ctx := context.Background()
	s, err := postgres.StartDisposable(ctx, dir, slog.New(slog.DiscardHandler))
	if err != nil {
		return err
	}
	return errors.Join(migrations.Apply(ctx, s.URL()+"&dbname="+migratedTemplate), s.Stop())
}

package pgtest

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/snakeproof/snakeproof/internal/postgres"
	"github.com/snakeproof/snakeproof/migrations"
)

const emptyTemplate, migratedTemplate = "template0", "template1"

// server is a Postgres on which databases are made. Nothing is started or
// migrated until a test asks, so tests without a database cost nothing.
type server struct {
	adminURL func() (string, error)
	admin    func() (*pgxpool.Pool, error)
	template func() (string, error) // the name of a migrated database to copy
	strategy string                 // of CREATE DATABASE
	cleanups []func() error
}

type database struct{ name, url string }

func newServer(givenURL string) *server {
	s := &server{adminURL: func() (string, error) { return givenURL, nil }, strategy: "wal_log"}
	s.admin = sync.OnceValues(s.connect)
	s.template = sync.OnceValues(s.migrateTemplate)
	if givenURL == "" {
		s.template = func() (string, error) { return migratedTemplate, nil }
		// Copying files takes half as long where its two checkpoints do not wait for a disk.
		s.adminURL, s.strategy = sync.OnceValues(s.startPrivate), "file_copy"
	}
	return s
}

func (s *server) startPrivate() (string, error) {
	postgres.ClearEnvironment()
	dir, err := os.MkdirTemp(TempRoot(), "pgtest-")
	if err != nil {
		return "", err
	}
	s.cleanups = append(s.cleanups, func() error { return os.RemoveAll(dir) })
	if err := copyCluster(dir); err != nil {
		return "", err
	}
	private, err := postgres.StartDisposable(context.Background(), dir, slog.New(slog.DiscardHandler))
	if err != nil {
		return "", err
	}
	s.cleanups = append(s.cleanups, private.Stop)
	return private.URL(), nil
}

func (s *server) connect() (*pgxpool.Pool, error) {
	adminURL, err := s.adminURL()
	if err != nil {
		return nil, err
	}
	pool, err := pgxpool.New(context.Background(), adminURL)
	if err != nil {
		return nil, err
	}
	s.cleanups = append(s.cleanups, func() error {
		pool.Close()
		return nil
	})
	return pool, nil
}

func (s *server) migrateTemplate() (string, error) {
	ctx := context.Background()
	db, err := s.create(ctx, emptyTemplate)
	if err != nil {
		return "", err
	}
	s.cleanups = append(s.cleanups, func() error { return s.drop(ctx, db.name) })
	return db.name, migrations.Apply(ctx, db.url)
}

func (s *server) create(ctx context.Context, template string) (database, error) {
	adminURL, err := s.adminURL()
	if err != nil {
		return database{}, err
	}
	u, err := url.Parse(adminURL)
	if err != nil || !strings.HasPrefix(u.Scheme, "postgres") {
		return database{}, errors.New("TEST_DATABASE_URL must be a URL that starts with postgres://")
	}
	name := "snakeproof_test_" + strings.ToLower(rand.Text())
	u.Path = "/" + name
	return database{name, u.String()}, s.exec(ctx, "CREATE DATABASE "+name+" TEMPLATE "+template+" STRATEGY "+s.strategy)
}

func (s *server) drop(ctx context.Context, name string) error {
	return s.exec(ctx, "DROP DATABASE "+name+" WITH (FORCE)")
}

func (s *server) exec(ctx context.Context, statement string) error {
	admin, err := s.admin()
	if err != nil {
		return err
	}
	if _, err := admin.Exec(ctx, statement); err != nil {
		return fmt.Errorf("%s: %w", statement, err)
	}
	return nil
}

func (s *server) close() error {
	var err error
	for _, cleanup := range slices.Backward(s.cleanups) {
		err = errors.Join(err, cleanup())
	}
	return err
}

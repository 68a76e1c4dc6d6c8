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

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/internal/localpg"
	"github.com/snakeproof/snakeproof/migrations"
)

const emptyTemplate = "template0"

// server is a Postgres on which databases are made. Nothing is started or
// migrated until a test asks, so tests without a database cost nothing.
type server struct {
	adminURL func() (string, error)
	template func() (string, error) // the name of a migrated database to copy
	cleanups []func() error
}

type database struct{ name, url string }

func newServer(givenURL string) *server {
	s := &server{adminURL: func() (string, error) { return givenURL, nil }}
	if givenURL == "" {
		s.adminURL = sync.OnceValues(s.startPrivate)
	}
	s.template = sync.OnceValues(s.migrateTemplate)
	return s
}

func (s *server) startPrivate() (string, error) {
	localpg.ClearEnvironment()
	dir, err := os.MkdirTemp("", "pgtest-")
	if err != nil {
		return "", err
	}
	s.cleanups = append(s.cleanups, func() error { return os.RemoveAll(dir) })
	private, err := localpg.StartDisposable(context.Background(), dir, slog.New(slog.DiscardHandler))
	if err != nil {
		return "", err
	}
	s.cleanups = append(s.cleanups, private.Stop)
	return private.URL(), nil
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
	return database{name, u.String()}, s.exec(ctx, "CREATE DATABASE "+name+" TEMPLATE "+template)
}

func (s *server) drop(ctx context.Context, name string) error {
	return s.exec(ctx, "DROP DATABASE "+name+" WITH (FORCE)")
}

func (s *server) exec(ctx context.Context, statement string) error {
	adminURL, err := s.adminURL()
	if err != nil {
		return err
	}
	conn, err := pgx.Connect(ctx, adminURL)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, statement); err != nil {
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

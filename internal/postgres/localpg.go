// Package postgres runs a private, persistent Postgres for as long as its caller
// lives. The server has no TCP port: it listens on a Unix socket inside a folder
// that only its owner can enter.
//
// The folder given to [Start] holds:
//
//	lock            held by the one process that may run this Postgres
//	url             how to connect, while it runs
//	postgres/       the socket; owned by the account that Postgres runs as
//	postgres/data/  the data directory, which this package never deletes
package postgres

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// ErrInUse means that another process is running the Postgres in that folder.
var ErrInUse = errors.New("another service is using this data folder")

const (
	pollInterval = 20 * time.Millisecond
	restartDelay = time.Second
	// lockPatience covers a predecessor that has been killed and is not yet gone.
	lockPatience = time.Second
)

// Server is a running Postgres that is restarted whenever it dies.
type Server struct {
	lock    *flock.Flock
	address address
	cancel  context.CancelFunc
	stopped chan struct{}
	err     error // of the shutdown; set before stopped is closed
}

// Start runs the Postgres kept in dir, setting it up first if there is none,
// and returns once it accepts connections. ctx bounds only the start: the
// server then runs until [Server.Stop] or the end of this process.
func Start(ctx context.Context, dir string, log *slog.Logger) (*Server, error) {
	s, err := start(ctx, dir, thisMachine(), log)
	if err != nil {
		return nil, fmt.Errorf("private Postgres in %s: %w", dir, err)
	}
	return s, nil
}

// StartDisposable is [Start] for data that need not survive a power cut, such as a test's. It never waits for the disk.
func StartDisposable(ctx context.Context, dir string, log *slog.Logger) (*Server, error) {
	return start(ctx, dir, thisMachine(), log, "--fsync=off", "--full_page_writes=off", "--shared_buffers=64MB")
}

func start(
	ctx context.Context, dir string, from sources, log *slog.Logger, overrides ...string,
) (_ *Server, err error) {
	if dir, err = filepath.Abs(dir); err != nil {
		return nil, err
	}
	lock, err := lockFolder(ctx, dir)
	if err != nil {
		return nil, err
	}
	s := &Server{lock: lock, stopped: make(chan struct{})}
	defer func() {
		if err != nil {
			err = errors.Join(err, s.release())
		}
	}()

	c, err := openCluster(ctx, filepath.Join(dir, clusterFolder), from, log)
	if err != nil {
		return nil, err
	}
	c.overrides = overrides
	if s.address, err = publishAddress(dir); err != nil {
		return nil, err
	}
	running, err := c.launch(ctx)
	if err != nil {
		return nil, err
	}
	ctx, s.cancel = context.WithCancel(context.WithoutCancel(ctx))
	go func() {
		defer close(s.stopped)
		s.err = errors.Join(c.supervise(ctx, running), s.release())
	}()
	return s, nil
}

// URL connects to the server as its superuser. It outlasts restarts.
func (s *Server) URL() string { return s.address.url() }

// Stop shuts Postgres down cleanly and frees the folder. It may be called again.
func (s *Server) Stop() error {
	s.cancel()
	<-s.stopped
	return s.err
}

func (s *Server) release() error {
	return errors.Join(s.address.withdraw(), s.lock.Unlock())
}

func lockFolder(ctx context.Context, dir string) (*flock.Flock, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(dir, "lock"))
	patience, cancel := context.WithTimeoutCause(ctx, lockPatience, ErrInUse)
	defer cancel()
	if _, err := lock.TryLockContext(patience, pollInterval); err != nil {
		if patience.Err() != nil {
			return nil, context.Cause(patience)
		}
		return nil, err
	}
	return lock, nil
}

package postgres

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/snakeproof/snakeproof/internal/x/xtime"
)

// socketDirSetting is the cluster's folder, seen from the data directory. Being
// relative, it fits a socket's address however long the real path is.
const socketDirSetting = ".."

// guarantees are given on the command line, where no configuration file can undo them.
var guarantees = []string{
	"--listen_addresses=",
	"--unix_socket_directories=" + socketDirSetting,
	"--port=" + port,
	"--fsync=on",
	"--synchronous_commit=on",
	"--full_page_writes=on",
	// Bare lines for logLine, without the values and statements that could hold a secret.
	"--log_line_prefix=",
	"--log_error_verbosity=terse",
	"--log_min_error_statement=panic",
}

// launch starts Postgres and waits until it accepts connections.
func (c *cluster) launch(ctx context.Context) (*process, error) {
	lease, err := c.lease(ctx)
	if err != nil {
		return nil, err
	}
	defer lease.Close()
	if err := c.restrictData(); err != nil {
		return nil, err
	}
	if err := c.removeStaleLocks(); err != nil {
		return nil, err
	}
	postgres, err := c.spawn(lease, "postgres", dataFolder, slices.Concat(guarantees, c.overrides)...)
	if err != nil {
		return nil, err
	}
	for {
		select {
		case <-postgres.exited:
			return nil, postgres.failure()
		default:
		}
		if pids, err := c.readPIDFile(); err == nil && pids.ours() && pids.ready() {
			return postgres, nil
		}
		if err := xtime.Sleep(ctx, pollInterval); err != nil {
			return nil, errors.Join(err, postgres.stop())
		}
	}
}

// supervise replaces postgres whenever it dies, and shuts it down when ctx ends.
func (c *cluster) supervise(ctx context.Context, postgres *process) error {
	for {
		select {
		case <-ctx.Done():
			return postgres.stop()
		case <-postgres.exited:
		}
		c.log.ErrorContext(ctx, "the private Postgres died; restarting it", "error", postgres.failure())
		if postgres = c.relaunch(ctx); postgres == nil {
			return nil
		}
		c.log.InfoContext(ctx, "the private Postgres is back")
	}
}

// relaunch tries until it succeeds, or returns nil when ctx ends. The cause,
// such as a full disk, may go away at any time.
func (c *cluster) relaunch(ctx context.Context) *process {
	for ctx.Err() == nil {
		postgres, err := c.launch(ctx)
		if err == nil {
			return postgres
		}
		if ctx.Err() == nil {
			c.log.ErrorContext(ctx, "the private Postgres did not start; trying again", "error", err)
			_ = xtime.Sleep(ctx, restartDelay)
		}
	}
	return nil
}

// removeStaleLocks clears what a killed Postgres left. Postgres would trust the
// process id in those files, which may by now be a zombie's or a stranger's; the
// caller's lease proves that the writer is gone. It proves nothing about a
// Postgres that someone started by hand, so that one's files stay.
func (c *cluster) removeStaleLocks() error {
	pids, err := c.readPIDFile()
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return fmt.Errorf("reading Postgres's lock file: %w", err)
	case pids.ours() || pids.empty():
		if err := os.Remove(c.path(dataFolder, pidFileName)); err != nil {
			return err
		}
	}
	return removeIfPresent(c.path(socketFile + ".lock"))
}

const pidFileName = "postmaster.pid"

// pidFile is the lines of the file in which Postgres describes itself.
type pidFile []string

func (c *cluster) readPIDFile() (pidFile, error) {
	text, err := os.ReadFile(c.path(dataFolder, pidFileName))
	return strings.Split(string(text), "\n"), err
}

func (f pidFile) empty() bool { return f.line(1) == "" }
func (f pidFile) ours() bool  { return f.line(5) == socketDirSetting }
func (f pidFile) ready() bool { return f.line(8) == "ready" }

func (f pidFile) line(n int) string {
	if n > len(f) {
		return ""
	}
	return strings.TrimSpace(f[n-1])
}

//go:build linux

package e2e

import (
	"context"
	"log/slog"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/internal/postgres"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/proctest"
)

func connect(t *testing.T, databaseURL string) *pgx.Conn {
	t.Helper()
	conn := testkit.Must(pgx.Connect(t.Context(), databaseURL))(t)
	t.Cleanup(func() { conn.Close(context.Background()) })
	return conn
}

// sql runs statements and returns the last value that they yield.
func sql(t *testing.T, databaseURL, statements string) (value string) {
	t.Helper()
	conn := testkit.Must(pgx.Connect(t.Context(), databaseURL))(t)
	defer conn.Close(t.Context())
	for _, result := range testkit.Must(conn.PgConn().Exec(patiently(t), statements).ReadAll())(t) {
		for _, row := range result.Rows {
			value = string(row[0])
		}
	}
	return value
}

func awaitSQL(t *testing.T, databaseURL, condition string) {
	t.Helper()
	conn := testkit.Must(pgx.Connect(t.Context(), databaseURL))(t)
	defer conn.Close(t.Context())
	await(t, condition, func() (holds bool) {
		check(t, conn.QueryRow(t.Context(), "SELECT ("+condition+") IS TRUE").Scan(&holds))
		return holds
	})
}

// lockWaiters completes a query about the sessions that wait for a lock.
const lockWaiters = " FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"

func pgCommand(t *testing.T, program string, args ...string) *exec.Cmd {
	t.Helper()
	return proctest.Command(filepath.Join(testkit.Must(postgres.Programs(t.Context()))(t), program), args...)
}

func pgRun(t *testing.T, program string, args ...string) {
	t.Helper()
	if output, err := pgCommand(t, program, args...).CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", program, err, output)
	}
}

func initCluster(dir string) (string, error) {
	s, err := postgres.StartDisposable(context.Background(), dir, slog.New(slog.DiscardHandler))
	if err != nil {
		return "", err
	}
	return filepath.Join(dir, "postgres"), s.Stop()
}

// withCluster copies an empty cluster into dir, which is much quicker than setting one up, and returns dir.
func withCluster(t *testing.T, dir string) string {
	t.Helper()
	if output, err := proctest.Command("cp", "-a", testkit.Must(emptyCluster())(t), dir).CombinedOutput(); err != nil {
		t.Fatalf("cp: %v\n%s", err, output)
	}
	return dir
}

// server is a Postgres that the test runs, and api knows only by its URL.
type server struct {
	*postgres.Server

	dir string
}

func startServer(t *testing.T, dir string) server {
	t.Helper()
	s := testkit.Must(postgres.Start(patiently(t), dir, slog.New(slog.DiscardHandler)))(t)
	t.Cleanup(func() { _ = s.Stop() }) // a server that was killed does not stop cleanly
	return server{s, dir}
}

func startPrimary(t *testing.T) server {
	t.Helper()
	return startServer(t, withCluster(t, openDir(t)))
}

// startStandby replaces any data in dir with a streaming replica of primary.
func startStandby(t *testing.T, primary server, dir string) server {
	t.Helper()
	check(t, os.RemoveAll(filepath.Join(dir, "postgres")))
	pgRun(t, "pg_basebackup", "--dbname", primary.URL(), "--pgdata", proctest.PGData(dir),
		"--write-recovery-conf", "--checkpoint=fast")
	standby := startServer(t, dir)
	awaitSQL(t, primary.URL(), "EXISTS (SELECT FROM pg_stat_replication WHERE state = 'streaming')")
	return standby
}

func (s server) socketDir(t *testing.T) string {
	t.Helper()
	return testkit.Must(url.Parse(s.URL()))(t).Query().Get("host")
}

func postmaster(t *testing.T, dir string) int {
	t.Helper()
	return testkit.Must(proctest.Postmaster(dir))(t)
}

// freeze stops every process of the Postgres in dir, and returns their ids.
func freeze(t *testing.T, dir string) []int {
	t.Helper()
	parent := postmaster(t, dir)
	check(t, syscall.Kill(parent, syscall.SIGSTOP))
	await(t, "Postgres to stop forking", func() bool { return proctest.StatusOf(parent).State == 'T' })
	family := proctest.Children(parent)
	signal(family, syscall.SIGSTOP)
	return append(family, parent)
}

func signal(pids []int, sig syscall.Signal) {
	for _, pid := range pids {
		_ = syscall.Kill(pid, sig) // a backend may have just left
	}
}

func gone(pid int) bool {
	state := proctest.StatusOf(pid).State
	return state == 0 || state == 'Z'
}

package postgres

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"go.uber.org/goleak"

	"github.com/snakeproof/snakeproof/internal/testkit"
)

// original is the folder of a Postgres that has been set up and stopped.
var original func() (string, error)

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "postgres-")
	if err != nil {
		panic(err)
	}
	original = sync.OnceValues(func() (string, error) {
		s, err := StartDisposable(context.Background(), dir, quiet)
		if err != nil {
			return "", err
		}
		return dir, s.Stop()
	})
	goleak.VerifyTestMain(m, goleak.Cleanup(func(code int) {
		os.RemoveAll(dir)
		os.Exit(code)
	}))
}

// setUp returns a new folder with a stopped Postgres in it, for a test that is not about making one.
func setUp(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS(testkit.Must(original())(t))))
	return dir
}

var quiet = slog.New(slog.DiscardHandler)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got error %v, want one with %q", err, part)
		}
	}
}

func started(t *testing.T, dir string) *Server {
	t.Helper()
	s := testkit.Must(Start(t.Context(), dir, quiet))(t)
	t.Cleanup(func() { check(t, s.Stop()) })
	return s
}

// query returns the last value that sql yields.
func query(ctx context.Context, url, sql string) (value string, err error) {
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return "", err
	}
	defer conn.Close(ctx)
	results, err := conn.PgConn().Exec(ctx, sql).ReadAll()
	for _, result := range results {
		for _, row := range result.Rows {
			value = string(row[0])
		}
	}
	return value, err
}

// eventually waits for sql to yield want.
func eventually(t *testing.T, url, sql, want string) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(pollInterval) {
		got, err := query(t.Context(), url, sql)
		if err == nil && got == want {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("%s gives %q, %v; want %q", sql, got, err, want)
		}
	}
}

const (
	write = "CREATE TABLE kept AS SELECT 'apple' AS fruit"
	read  = "SELECT fruit FROM kept"
)

func TestDataOutlastsStop(t *testing.T) {
	t.Parallel()
	for name, folder := range map[string]string{
		"spaces and signs": "a b+é&%",
		"long with commas": strings.Repeat("long, ", 30) + "name",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := filepath.Join(t.TempDir(), folder)
			first := started(t, dir)
			testkit.Must(query(t.Context(), first.URL(), write))(t)
			check(t, first.Stop())
			if _, err := RunningURL(dir); err == nil {
				t.Error("RunningURL finds a stopped server")
			}
			if info, err := os.Lstat(first.address.socketDir); err == nil && !info.IsDir() {
				t.Error("the link to the socket was left behind")
			}

			started(t, dir)
			eventually(t, testkit.Must(RunningURL(dir))(t), read, "apple")
		})
	}
}

func TestGuaranteesOverruleConfiguration(t *testing.T) {
	t.Setenv("PGOPTIONS", "-c work_mem=8MB")
	t.Setenv("PGDATA", "elsewhere")
	t.Setenv("LC_ALL", "xx_XX.none")
	dir := t.TempDir()
	s := started(t, dir)
	for _, change := range []string{
		"fsync = off", "synchronous_commit = off", "listen_addresses = 'localhost'", "shared_buffers = '64MB'",
	} {
		testkit.Must(query(t.Context(), s.URL(), "ALTER SYSTEM SET "+change))(t)
	}
	check(t, s.Stop())

	s = started(t, dir)
	for setting, want := range map[string]string{
		"fsync": "on", "synchronous_commit": "on", "listen_addresses": "",
		"shared_buffers": "64MB", "max_wal_size": "2GB",
	} {
		if got := testkit.Must(query(t.Context(), s.URL(), "SHOW "+setting))(t); got != want {
			t.Errorf("%s = %q, want %q", setting, got, want)
		}
	}
}

func TestSecondStartIsRefused(t *testing.T) {
	t.Parallel()
	dir := setUp(t)
	s := started(t, dir)
	if _, err := Start(t.Context(), dir, quiet); !errors.Is(err, ErrInUse) {
		t.Fatalf("got %v, want ErrInUse", err)
	}
	if url := testkit.Must(RunningURL(dir))(t); url != s.URL() {
		t.Errorf("RunningURL = %q, want %q", url, s.URL())
	}
}

func TestInterruptedSetUpHeals(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	halfMade := filepath.Join(dir, clusterFolder, stagingFolder)
	check(t, os.MkdirAll(filepath.Join(halfMade, "base"), 0o700))
	check(t, os.WriteFile(filepath.Join(halfMade, "PG_VERSION"), []byte("15\n"), 0o600))
	eventually(t, started(t, dir).URL(), "SELECT 1", "1")
}

func TestCancelledStartFreesTheFolder(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	if s, err := Start(ctx, dir, quiet); err == nil {
		check(t, s.Stop()) // a fast machine
	} else if !errors.Is(err, context.DeadlineExceeded) {
		t.Fatalf("got %v, want the context's error", err)
	}
	eventually(t, started(t, dir).URL(), "SELECT 1", "1")
}

func TestDamagedDataIsReportedAndKept(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	precious := filepath.Join(dir, clusterFolder, dataFolder, "base")
	check(t, os.MkdirAll(precious, 0o700))
	_, err := Start(t.Context(), dir, quiet)
	wantError(t, err, "not a Postgres data directory", "PG_VERSION")
	testkit.Must(os.Stat(precious))(t)
}

func TestFailedStartQuotesPostgres(t *testing.T) {
	t.Parallel()
	dir := setUp(t)
	check(t, os.WriteFile(filepath.Join(dir, clusterFolder, dataFolder, "postgresql.conf"), []byte("venom = on\n"), 0o600))
	_, err := Start(t.Context(), dir, quiet)
	wantError(t, err, `unrecognized configuration parameter "venom"`,
		filepath.Join(dir, clusterFolder, dataFolder, "postgresql.conf"))
	if _, err := os.Stat(filepath.Join(dir, urlFile)); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the URL of a server that never ran was left behind: %v", err)
	}
}

func TestDefaultDirFollowsXDG(t *testing.T) {
	base := t.TempDir()
	t.Setenv("XDG_DATA_HOME", base)
	if got, want := testkit.Must(DefaultDir())(t), filepath.Join(base, "snakeproof"); got != want {
		t.Errorf("DefaultDir = %q, want %q", got, want)
	}
}

func TestProgramsGetAValidLocale(t *testing.T) {
	t.Setenv("LC_ALL", "UTF-8")
	env := command(t.Context(), account{}, "postgres").Environ()
	if !slices.Contains(env, "LC_ALL=C") || slices.Contains(env, "LC_ALL=UTF-8") {
		t.Error("LC_ALL is not C")
	}
}

func TestSocketHostIsOneThatClientsTakeForAFolder(t *testing.T) {
	for folder, want := range map[string]string{
		`c:\snakes\postgres`: `C:\snakes\postgres`, `D:\snakes`: `D:\snakes`, "/snakes": "/snakes",
		`\\server\share`: "", "/a,b": "", "/" + strings.Repeat("s", maxSocketPath): "",
	} {
		if got, ok := socketHost(folder); ok != (want != "") || (ok && got != want) {
			t.Errorf("%s gives %q, %v; want %q", folder, got, ok, want)
		}
	}
}

//go:build unix

package postgres

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	embeddedpostgres "github.com/fergusstrange/embedded-postgres/v2"

	"github.com/snakeproof/snakeproof/internal/testkit"
)

// installation lays out programs that only tell their version, and returns their pattern.
func installation(t *testing.T, majors ...int) []string {
	t.Helper()
	root := t.TempDir()
	for _, major := range majors {
		bin := filepath.Join(root, fmt.Sprint(major))
		check(t, os.Mkdir(bin, 0o755))
		for _, program := range []string{"postgres", "initdb", "pg_dump", "pg_restore", "psql"} {
			script := fmt.Sprintf("#!/bin/sh\necho '%s (PostgreSQL) %d.4'\n", program, major)
			check(t, os.WriteFile(filepath.Join(bin, program), []byte(script), 0o755))
		}
	}
	return []string{filepath.Join(root, "*")}
}

// mirror returns a downloader whose only source is a local server.
func mirror(t *testing.T, serve http.HandlerFunc) downloader {
	t.Helper()
	server := httptest.NewServer(serve)
	t.Cleanup(server.Close)
	return newDownloader(embeddedpostgres.DownloadProvider{CacheDir: t.TempDir(), BaseURL: server.URL})
}

func TestInstalledProgramsMatchTheData(t *testing.T) {
	from := sources{
		installed: installation(t, 14, 15, 17),
		downloads: mirror(t, func(http.ResponseWriter, *http.Request) {
			t.Error("downloaded, though Postgres is installed")
		}),
	}
	for data, want := range map[int]string{anyMajor: "17", 15: "15", 17: "17"} {
		if got := testkit.Must(from.find(t.Context(), data, account{}, quiet))(t); filepath.Base(got) != want {
			t.Errorf("data of version %d gets %s, want version %s", data, got, want)
		}
	}
	_, err := from.find(t.Context(), 16, account{}, quiet)
	wantError(t, err, "needs PostgreSQL 16, but 17 is installed",
		"apt install postgresql-16", "brew install postgresql@16")
}

func TestLinksLeadToTheWholeInstallation(t *testing.T) {
	bin := testkit.Must(filepath.EvalSymlinks(testkit.Must(filepath.Glob(installation(t, 15)[0]))(t)[0]))(t)
	onPath := t.TempDir()
	check(t, os.Symlink(filepath.Join(bin, "initdb"), filepath.Join(onPath, "initdb")))
	if got := (sources{installed: []string{onPath}}).list(t.Context(), account{}); got[15] != bin {
		t.Errorf("found %v, want %s", got, bin)
	}
}

func TestFailedDownloadSaysWhatToInstall(t *testing.T) {
	for cause, serve := range map[string]http.HandlerFunc{
		"HTTP 404":         http.NotFound,
		"SHA-256 mismatch": func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "not the release") },
	} {
		t.Run(cause, func(t *testing.T) {
			from := sources{installed: installation(t, 14), downloads: mirror(t, func(w http.ResponseWriter, r *http.Request) {
				if !strings.Contains(r.URL.Path, "/postgresql-17.") {
					t.Errorf("asked for %s, want version 17", r.URL.Path)
				}
				serve(w, r)
			})}
			_, err := start(t.Context(), t.TempDir(), from, quiet)
			wantError(t, err, cause, "apt install postgresql;", "DATABASE_URL")
		})
	}
}

// A local server cannot match the pinned checksum of a real release, so this
// lays out the installed programs as the library does a finished download.
func TestDownloadedProgramsRun(t *testing.T) {
	installed := testkit.Must(Programs(t.Context()))(t)
	cache := t.TempDir()
	check(t, os.Chmod(filepath.Dir(cache), 0o755))
	check(t, os.Chmod(cache, 0o700))
	unpack := func(context.Context, embeddedpostgres.BinaryRequest) (*embeddedpostgres.Installation, error) {
		release := filepath.Join(cache, "entry", "release")
		check(t, os.Mkdir(filepath.Dir(release), 0o700))
		return &embeddedpostgres.Installation{Dir: release, Release: func() error { return nil }},
			os.Symlink(filepath.Dir(installed), release)
	}
	from := sources{downloads: downloader{cache: cache, fetched: embeddedpostgres.ProviderFunc(unpack)}}
	s := testkit.Must(start(t.Context(), t.TempDir(), from, quiet))(t)
	defer func() { check(t, s.Stop()) }()
	eventually(t, s.URL(), "SELECT 1", "1")
}

// unpacked returns a downloader that yields a release whose programs are this script, laid out as under umask 077.
func unpacked(t *testing.T, script string) (downloader, string) {
	t.Helper()
	cache := t.TempDir()
	release := filepath.Join(cache, "entry", "release")
	check(t, os.MkdirAll(filepath.Join(release, "bin"), 0o700))
	check(t, os.WriteFile(filepath.Join(release, "README"), nil, 0o600))
	for _, program := range []string{"postgres", "initdb", "pg_dump", "pg_restore", "psql"} {
		check(t, os.WriteFile(filepath.Join(release, "bin", program), []byte("#!/bin/sh\n"+script), 0o700))
	}
	acquire := embeddedpostgres.ProviderFunc(func(
		context.Context, embeddedpostgres.BinaryRequest,
	) (*embeddedpostgres.Installation, error) {
		return &embeddedpostgres.Installation{Dir: release, Release: func() error { return nil }}, nil
	})
	return downloader{cache: cache, cached: acquire, fetched: acquire}, release
}

func TestDownloadIsOpenedToTheAccountThatRunsIt(t *testing.T) {
	downloads, release := unpacked(t, "echo '(PostgreSQL) 17.4'")
	testkit.Must(sources{downloads: downloads}.find(t.Context(), anyMajor, account{}, quiet))(t)
	for path, want := range map[string]fs.FileMode{
		"../..": 0o755, "..": 0o755, ".": 0o755, "bin": 0o755, "bin/postgres": 0o755, "README": 0o644,
	} {
		if got := testkit.Must(os.Stat(filepath.Join(release, path)))(t).Mode().Perm(); got != want {
			t.Errorf("%s has mode %v, want %v", path, got, want)
		}
	}
}

func TestDownloadThatDoesNotRunSaysWhatToInstall(t *testing.T) {
	downloads, _ := unpacked(t, "echo 'version GLIBC_2.36 not found' >&2; exit 1")
	_, err := sources{downloads: downloads}.find(t.Context(), anyMajor, account{}, quiet)
	wantError(t, err, "does not run here", "GLIBC_2.36 not found", "apt install postgresql;")
}

func TestClientProgramsAreNoOlderThanTheServer(t *testing.T) {
	from := sources{
		installed: installation(t, 15, 17, 18),
		downloads: mirror(t, func(http.ResponseWriter, *http.Request) { t.Error("downloaded") }),
	}
	// Version 17 has only its client package installed.
	check(t, os.Remove(filepath.Join(filepath.Dir(from.installed[0]), "17", "initdb")))
	for server, want := range map[int][]string{15: {"15", "17", "18"}, 16: {"17", "18"}, 18: {"18"}} {
		var got []string
		for _, bin := range testkit.Must(from.clients(t.Context(), server))(t) {
			got = append(got, filepath.Base(bin))
		}
		if !slices.Equal(got, want) {
			t.Errorf("a server of version %d gets %v, want %v", server, got, want)
		}
	}
	_, err := from.clients(t.Context(), 19)
	wantError(t, err, "apt install postgresql-client-19")

	downloads, release := unpacked(t, "echo '(PostgreSQL) 17.4'")
	from = sources{installed: installation(t, 15), downloads: downloads}
	if got := testkit.Must(from.clients(t.Context(), 17))(t); !slices.Equal(got, []string{filepath.Join(release, "bin")}) {
		t.Errorf("a downloaded server gets %v, not its own programs", got)
	}
}

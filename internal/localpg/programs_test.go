//go:build unix

package localpg

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	embeddedpostgres "github.com/fergusstrange/embedded-postgres/v2"
)

// installation lays out programs that only tell their version, and returns their pattern.
func installation(t *testing.T, majors ...int) []string {
	t.Helper()
	root := t.TempDir()
	for _, major := range majors {
		bin := filepath.Join(root, fmt.Sprint(major))
		check(t, os.Mkdir(bin, 0o755))
		for _, program := range []string{"postgres", "initdb"} {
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
	return newDownloader(embeddedpostgres.DownloadProvider{CacheDir: t.TempDir(), BaseURL: server.URL, Client: server.Client()})
}

func TestInstalledProgramsMatchTheData(t *testing.T) {
	from := sources{
		installed: installation(t, 14, 15, 17),
		downloads: mirror(t, func(http.ResponseWriter, *http.Request) { t.Error("downloaded, though Postgres is installed") }),
	}
	for data, want := range map[int]string{anyMajor: "17", 15: "15", 17: "17"} {
		if got := must(from.find(t.Context(), data, account{}, quiet))(t); filepath.Base(got) != want {
			t.Errorf("data of version %d gets %s, want version %s", data, got, want)
		}
	}
	_, err := from.find(t.Context(), 16, account{}, quiet)
	wantError(t, err, "needs PostgreSQL 16, but 17 is installed", "apt install postgresql-16", "brew install postgresql@16")
}

func TestLinksLeadToTheWholeInstallation(t *testing.T) {
	bin := must(filepath.EvalSymlinks(must(filepath.Glob(installation(t, 15)[0]))(t)[0]))(t)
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
	installed := must(Programs(t.Context()))(t)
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
	s := must(start(t.Context(), t.TempDir(), from, quiet))(t)
	defer func() { check(t, s.Stop()) }()
	eventually(t, s.URL(), "SELECT 1", "1")
}

package postgres

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"time"

	embeddedpostgres "github.com/fergusstrange/embedded-postgres/v2"
)

// downloadMajor is the version for new data on a machine without Postgres.
const downloadMajor = 17

// releases are those whose checksums the downloader knows.
var releases = map[int]embeddedpostgres.PostgresVersion{
	15: embeddedpostgres.V15,
	16: embeddedpostgres.V16,
	17: embeddedpostgres.V17,
	18: embeddedpostgres.V18,
}

// downloadCache is the downloader's own default, "", except for root: the
// account that runs Postgres could not reach programs in root's home.
func downloadCache() string {
	if os.Geteuid() == 0 {
		return filepath.Join("/var/cache", application)
	}
	return ""
}

// downloader obtains releases and keeps them in a cache.
type downloader struct {
	cache   string
	cached  embeddedpostgres.BinaryProvider // does without the network
	fetched embeddedpostgres.BinaryProvider
}

func newDownloader(online embeddedpostgres.DownloadProvider) downloader {
	// The library's own client allows two minutes in all, which a slow line cannot meet.
	online.Client = &http.Client{Timeout: 20 * time.Minute}
	offline := online
	offline.Offline = true
	return downloader{cache: online.CacheDir, cached: offline, fetched: online}
}

// programs returns the folder of a release's programs.
func (d downloader) programs(ctx context.Context, from embeddedpostgres.BinaryProvider, major int) (string, error) {
	release, ok := releases[major]
	if !ok {
		return "", fmt.Errorf("there is no download of version %d", major)
	}
	request := embeddedpostgres.BinaryRequest{Version: release, GOOS: runtime.GOOS, GOARCH: runtime.GOARCH}
	got, err := from.Acquire(ctx, request)
	if err != nil {
		return "", err
	}
	if d.cache != "" {
		// The library, and a strict umask, close the files to the account that runs Postgres.
		err = errors.Join(os.Chmod(d.cache, 0o755), makeReadable(filepath.Dir(got.Dir)))
	}
	// Its lease only holds off the pruning of the cache, which nothing here does.
	return filepath.Join(got.Dir, "bin"), errors.Join(err, got.Release())
}

// makeReadable does what chmod -R a+rX does.
func makeReadable(folder string) error {
	return filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Type() == fs.ModeSymlink {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		mode := info.Mode().Perm() | 0o444
		if mode&0o100 != 0 {
			mode |= 0o111
		}
		if mode == info.Mode().Perm() {
			return nil
		}
		return os.Chmod(path, mode)
	})
}

// checkDownload runs the downloaded programs, which were built for some other machine.
func checkDownload(ctx context.Context, bin string, as account) error {
	for _, program := range []string{"postgres", "initdb"} {
		if _, err := versionOf(ctx, as, filepath.Join(bin, program)); err != nil {
			if runtime.GOOS == "linux" {
				return fmt.Errorf("%w; it needs glibc 2.36 or musl 1.2.4, or later", err)
			}
			return err
		}
	}
	return nil
}

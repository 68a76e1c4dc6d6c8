package localpg

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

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
	cache           string
	cached, fetched embeddedpostgres.BinaryProvider // without the network, and with it
}

func newDownloader(online embeddedpostgres.DownloadProvider) downloader {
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
	got, err := from.Acquire(ctx, embeddedpostgres.BinaryRequest{Version: release, GOOS: runtime.GOOS, GOARCH: runtime.GOARCH})
	if err != nil {
		return "", err
	}
	if d.cache != "" {
		// The library closes these two to other accounts, such as the one that runs Postgres.
		err = errors.Join(os.Chmod(d.cache, 0o755), os.Chmod(filepath.Dir(got.Dir), 0o755))
	}
	// Its lease only holds off the pruning of the cache, which nothing here does.
	return filepath.Join(got.Dir, "bin"), errors.Join(err, got.Release())
}

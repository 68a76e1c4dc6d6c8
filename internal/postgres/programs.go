package postgres

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"

	embeddedpostgres "github.com/fergusstrange/embedded-postgres/v2"
)

const (
	anyMajor    = 0
	oldestMajor = 15
)

// sources are the places where Postgres's programs may be found.
type sources struct {
	installed []string // patterns of folders
	downloads downloader
}

func thisMachine() sources {
	return sources{
		installed: append(filepath.SplitList(os.Getenv("PATH")),
			// Most packagers keep the server off the PATH.
			"/usr/lib/postgresql/*/bin",
			"/usr/pgsql-*/bin",
			"/usr/libexec/postgresql*",
			"/usr/local/pgsql/bin",
			"/opt/homebrew/opt/postgresql*/bin",
			"/usr/local/opt/postgresql*/bin",
			"/opt/homebrew/opt/libpq/bin",
			"/usr/local/opt/libpq/bin",
			"/Applications/Postgres.app/Contents/Versions/*/bin",
			filepath.Join(os.Getenv("ProgramFiles"), "PostgreSQL", "*", "bin"),
		),
		downloads: newDownloader(embeddedpostgres.DownloadProvider{CacheDir: downloadCache()}),
	}
}

// Programs returns the folder of the programs, such as pg_dump, with which
// [Start] would set up a new Postgres.
func Programs(ctx context.Context) (string, error) {
	return thisMachine().find(ctx, anyMajor, account{}, slog.New(slog.DiscardHandler))
}

// find returns the folder of the programs of that major version, or for
// anyMajor of the newest. It downloads only if no usable Postgres is installed.
func (s sources) find(ctx context.Context, major int, as account, log *slog.Logger) (string, error) {
	installed := s.list(ctx, as)
	if err := ctx.Err(); err != nil {
		return "", err
	}
	newest := 0
	for m := range installed {
		newest = max(newest, m)
	}
	if bin, ok := installed[cmp.Or(major, newest)]; ok {
		return bin, nil
	}

	// The data may come from a download that was made before Postgres was installed.
	from := s.downloads.cached
	if len(installed) == 0 {
		log.InfoContext(ctx, "Postgres is not installed; using a download, which is fetched once")
		from = s.downloads.fetched
	}
	bin, err := s.downloads.programs(ctx, from, cmp.Or(major, downloadMajor))
	if err == nil {
		err = checkDownload(ctx, bin, as)
	}
	switch {
	case err == nil:
		return bin, nil
	case ctx.Err() != nil:
		return "", ctx.Err()
	case len(installed) > 0:
		return "", fmt.Errorf("the data needs PostgreSQL %d, but %d is installed; %s", major, newest, installAdvice(major))
	default:
		return "", fmt.Errorf("PostgreSQL %d or later is not installed, and a download cannot be used (%w); %s",
			cmp.Or(major, oldestMajor), err, installAdvice(major))
	}
}

var versionPattern = regexp.MustCompile(`\(PostgreSQL\) (\d+)`)

// folders are those that exist of the places where Postgres may be installed.
func (s sources) folders() (all []string) {
	for _, pattern := range s.installed {
		folders, _ := filepath.Glob(pattern) // a malformed entry of the PATH holds nothing
		all = append(all, folders...)
	}
	return all
}

// list maps each supported major version that the account can run to its first folder.
func (s sources) list(ctx context.Context, as account) map[int]string {
	found := map[int]string{}
	for _, folder := range s.folders() {
		if bin, major := inspect(ctx, folder, as); major >= oldestMajor && found[major] == "" {
			found[major] = bin
		}
	}
	return found
}

// inspect returns the real folder and the version of the Postgres in folder, or zeros.
func inspect(ctx context.Context, folder string, as account) (bin string, major int) {
	initdb, err := exec.LookPath(filepath.Join(folder, "initdb"))
	if err == nil {
		// A folder on the PATH may hold links to only some of the programs.
		initdb, err = filepath.EvalSymlinks(initdb)
	}
	if err != nil || !filepath.IsAbs(initdb) {
		return "", 0
	}
	bin = filepath.Dir(initdb)
	major, _ = versionOf(ctx, as, filepath.Join(bin, "postgres"))
	return bin, major
}

// versionOf runs one of Postgres's programs to learn its major version.
func versionOf(ctx context.Context, as account, program string) (int, error) {
	output, err := command(ctx, as, program, "--version").CombinedOutput()
	if version := versionPattern.FindSubmatch(output); err == nil && version != nil {
		return strconv.Atoi(string(version[1]))
	}
	//nolint:errorlint // err may be nil.
	return 0, fmt.Errorf("%s does not run here (%v): %s", program, err, bytes.TrimSpace(output))
}

func installAdvice(major int) string {
	apt, brew := "postgresql", downloadMajor
	if major != anyMajor {
		apt, brew = fmt.Sprintf("postgresql-%d", major), major
	}
	return fmt.Sprintf("install it (Debian, Ubuntu: apt install %s; Fedora: dnf install postgresql-server; "+
		"macOS: brew install postgresql@%d; Windows: winget install PostgreSQL.PostgreSQL.%[2]d), "+
		"or set DATABASE_URL to use a Postgres of your own", apt, brew)
}

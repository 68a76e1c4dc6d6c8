// Package upgrade holds, in testdata, what users could have stored with each release, as its own programs wrote it:
// a database and its backup, replays, a receipt, the public log, a watcher's state and a browser's storage.
//
// A release's files are never changed. When a release adds a migration or a format, add a folder:
//
//	go test -p 1 ./internal/testkit/upgrade ./internal/web -run '^TestRecord$' -record NAME
package upgrade

import (
	"embed"
	"io/fs"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
	"github.com/snakeproof/snakeproof/migrations"
)

//go:embed testdata
var testdata embed.FS

// Release is the folder of one release's files.
type Release struct {
	Name  string
	Files fs.FS
}

// Each runs a parallel subtest for each release.
func Each(t *testing.T, test func(*testing.T, Release)) {
	t.Parallel()
	for _, dir := range testkit.Must(testdata.ReadDir("testdata"))(t) {
		t.Run(dir.Name(), func(t *testing.T) {
			t.Parallel()
			test(t, Release{dir.Name(), testkit.Must(fs.Sub(testdata, "testdata/"+dir.Name()))(t)})
		})
	}
}

// Read returns one of the release's files.
func (r Release) Read(t *testing.T, name string) []byte {
	return testkit.Must(fs.ReadFile(r.Files, name))(t)
}

// Database returns the URL of a copy of the database, as the release left it.
func (r Release) Database(t *testing.T) string {
	url := pgtest.Empty(t)
	conn := testkit.Must(pgx.Connect(t.Context(), url))(t)
	defer conn.Close(t.Context())
	testkit.Must(conn.Exec(t.Context(), string(r.Read(t, "database.sql"))))(t)
	// Without this, the service would rightly take it for a restored copy, and give its log a new origin.
	testkit.Must(conn.Exec(t.Context(), `SET session_replication_role = replica; DO $$ BEGIN
		IF to_regclass('public.log_anchor') IS NOT NULL THEN UPDATE public.log_anchor SET written_by = DEFAULT; END IF;
	END $$`))(t)
	return url
}

// Onto migrates a database, and has a service start on it.
func Onto(t *testing.T, url string) apitest.Option {
	testkit.Must(0, migrations.Apply(t.Context(), url))(t)
	return apitest.WithService(func(c *service.Config) { c.DatabaseURL = url })
}

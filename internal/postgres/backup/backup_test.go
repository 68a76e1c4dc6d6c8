package backup

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/internal/postgres"
	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
	"github.com/snakeproof/snakeproof/migrations"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v, want %q", err, cause)
	}
}

// sql runs statements and returns the last value that they yield.
func sql(t *testing.T, url, statements string) (value string) {
	t.Helper()
	conn, err := pgx.Connect(context.Background(), url)
	check(t, err)
	defer conn.Close(context.Background())
	results, err := conn.PgConn().Exec(context.Background(), statements).ReadAll()
	check(t, err)
	for _, result := range results {
		for _, row := range result.Rows {
			value = string(row[0])
		}
	}
	return value
}

func wantValue(t *testing.T, url, query, want string) {
	t.Helper()
	if got := sql(t, url, query); got != want {
		t.Errorf("%s gives %q, want %q", query, got, want)
	}
}

func with(url, parameter string) string {
	if strings.Contains(url, "?") {
		return url + "&" + parameter
	}
	return url + "?" + parameter
}

func restore(t *testing.T, url string, r io.Reader, replace bool) error {
	_, err := Restore(t.Context(), url, r, replace)
	return err
}

func dumpOf(t *testing.T, url string) *bytes.Buffer {
	t.Helper()
	var dump bytes.Buffer
	check(t, Write(t.Context(), url, &dump))
	return &dump
}

// stockDump backs up as the first release's manual said to.
func stockDump(t *testing.T, url string) *bytes.Reader {
	t.Helper()
	bin, err := postgres.Programs(t.Context())
	check(t, err)
	dump, err := exec.CommandContext(t.Context(), filepath.Join(bin, "pg_dump"), "--format=custom", url).Output()
	check(t, err)
	return bytes.NewReader(dump)
}

// prepare makes Snakeproof's schema, and a table with a name beyond Latin-1.
func prepare(t *testing.T, url, more string) {
	t.Helper()
	schema, err := os.ReadFile("../../../migrations/0001_schema.up.sql")
	check(t, err)
	sql(t, url, string(schema)+`
		CREATE TABLE schema_migrations (version bigint); CREATE TABLE names AS SELECT 'Zoë 🐍' AS name;`+more)
}

const objects = `
	SELECT string_agg(identity, ' ' ORDER BY identity) FROM pg_depend, pg_identify_object(classid, objid, 0)
	WHERE refclassid = 'pg_namespace'::regclass AND refobjid = 'public'::regnamespace
		AND identity NOT LIKE 'public.restore_steps%'`

func TestFirstReleaseReplacesALaterSchema(t *testing.T) {
	t.Parallel()
	fixture, err := os.ReadFile("../../testkit/upgrade/testdata/v1/database.sql")
	check(t, err)
	archive, err := os.ReadFile("../../testkit/upgrade/testdata/v1/backup.dump")
	check(t, err)
	old, later := pgtest.Empty(t), pgtest.New(t)
	sql(t, old, string(fixture))
	sql(t, later, `CREATE TYPE mood AS ENUM ('hungry'); CREATE SEQUENCE turns;
		CREATE FUNCTION feel(mood) RETURNS int RETURN 1;
		CREATE TABLE pets (id int GENERATED ALWAYS AS IDENTITY, n serial, mood mood, key text) PARTITION BY LIST (mood);
		CREATE TABLE other_pets PARTITION OF pets DEFAULT; CREATE VIEW all_pets AS TABLE pets`)

	check(t, restore(t, later, bytes.NewReader(archive), true))
	for _, query := range []string{objects, "SELECT md5(string_agg(r::text, '' ORDER BY seq)) FROM runs r"} {
		wantValue(t, later, query, sql(t, old, query))
	}
	check(t, migrations.Apply(t.Context(), later))
}

func TestRefusedOrFailedRestoreChangesNothing(t *testing.T) {
	t.Parallel()
	source, foreign, target := pgtest.Empty(t), pgtest.Empty(t), pgtest.Empty(t)
	prepare(t, source, "CREATE TABLE zeal AS SELECT md5(n::text) FROM generate_series(1, 20000) n")
	sql(t, foreign, "CREATE TABLE orders ()")
	prepare(t, target, "UPDATE names SET name = 'precious'")
	good := dumpOf(t, source).Bytes()
	damaged := bytes.Clone(good)
	clear(damaged[len(good)/2:][:100])

	for name, bad := range map[string][]byte{
		"empty": nil, "text": []byte("DROP TABLE names;\n"), "cut short": good[:len(good)-1000], "damaged": damaged,
	} {
		t.Run(name, func(t *testing.T) { wantError(t, restore(t, target, bytes.NewReader(bad), true), "failed") })
	}
	future := bytes.Clone(good)
	future[len("PGDMP")+1] = 99 // the format's minor version
	wantError(t, restore(t, target, bytes.NewReader(future), true), "a later Postgres made this backup")
	sql(t, source, "INSERT INTO schema_migrations VALUES (9999)")
	wantError(t, restore(t, target, dumpOf(t, source), true), "a later release made this backup")
	wantError(t, restore(t, target, stockDump(t, foreign), true), "the backup has no Snakeproof tables")
	wantError(t, restore(t, foreign, bytes.NewReader(good), true), "they are not Snakeproof's")
	wantError(t, Write(t.Context(), foreign, new(bytes.Buffer)), "nothing to back up")
	if err := restore(t, target, bytes.NewReader(good), false); !errors.Is(err, ErrNotEmpty) {
		t.Errorf("got %v, want ErrNotEmpty", err)
	}
	service, err := pgx.Connect(t.Context(), target)
	check(t, err)
	defer service.Close(t.Context())
	wantError(t, restore(t, target, bytes.NewReader(good), true), "stop every instance")
	wantValue(t, target, "TABLE names", "precious")
}

func TestOwnerWithASchemaLeavesTheRestAlone(t *testing.T) {
	t.Parallel()
	admin := pgtest.Empty(t)
	role := sql(t, admin, "SELECT current_database()")
	sql(t, admin, "CREATE ROLE "+role+" LOGIN PASSWORD 'secret'; CREATE SCHEMA \"Snakes\" AUTHORIZATION "+role)
	sql(t, admin, "CREATE TABLE orders AS SELECT 7")
	t.Cleanup(func() { sql(t, admin, "DROP OWNED BY "+role+"; DROP ROLE "+role) })
	url := with(admin, "user="+role+"&password=secret&search_path=%22Snakes%22")
	prepare(t, url, "")
	dump := dumpOf(t, with(url, "pool_max_conns=2"))
	sql(t, url, "DELETE FROM names")

	check(t, restore(t, url, dump, true))
	wantValue(t, url, "TABLE names", "Zoë 🐍")
	wantValue(t, admin, "TABLE orders", "7")
}

func TestNamesSurviveTheMoveFromLatin1(t *testing.T) {
	t.Parallel()
	target := pgtest.Empty(t)
	name := sql(t, target, "SELECT current_database()") + "_latin1"
	sql(t, target, "CREATE DATABASE "+name+" ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0")
	t.Cleanup(func() { sql(t, target, "DROP DATABASE "+name+" WITH (FORCE)") })
	latin1 := with(target, "dbname="+name)
	prepare(t, latin1, "")

	wantError(t, restore(t, latin1, dumpOf(t, latin1), true), "encoding is LATIN1")
	check(t, restore(t, target, dumpOf(t, latin1), false))
	wantValue(t, target, "TABLE names", "Zoë 🐍")
}

func TestAnotherSchemaIsLeftOutOfABackup(t *testing.T) {
	t.Parallel()
	url := pgtest.Empty(t)
	prepare(t, url, "CREATE SCHEMA shop; CREATE TABLE shop.orders ()")
	if archive := dumpOf(t, url).String(); strings.Contains(archive, "orders") || !strings.Contains(archive, "players") {
		t.Error("the backup should have the table players, and not the table orders")
	}
}

package migrations_test

import (
	"context"
	"fmt"
	"net"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/migrations"
)

// with returns the database with one more parameter in its URL.
func (db database) with(parameter string) database {
	if strings.Contains(db.url, "?") {
		db.url += "&" + parameter
	} else {
		db.url += "?" + parameter
	}
	return db
}

func (db database) wantRefusal(cause string) {
	db.Helper()
	if err := migrations.Apply(db.Context(), db.url); err == nil || !strings.Contains(err.Error(), cause) {
		db.Errorf("got %v, want %q", err, cause)
	}
}

// encoded returns another database on the same server.
func (db database) encoded(encoding string) database {
	db.Helper()
	name := db.conn.Config().Database + "_" + strings.ToLower(encoding)
	db.exec(fmt.Sprintf("CREATE DATABASE %s ENCODING '%s' LOCALE 'C' TEMPLATE template0", name, encoding))
	db.Cleanup(func() { _, _ = db.conn.Exec(context.Background(), "DROP DATABASE "+name+" WITH (FORCE)") })
	other := db.with("dbname=" + name)
	conn, err := pgx.Connect(db.Context(), other.url)
	if err != nil {
		db.Fatal(err)
	}
	db.Cleanup(func() { conn.Close(context.Background()) })
	other.conn = conn
	return other
}

func TestOtherEncodingsAreRefusedByName(t *testing.T) {
	server := emptyDatabase(t)
	for _, encoding := range []string{"LATIN1", "EUC_JP", "SQL_ASCII"} {
		db := server.encoded(encoding)
		db.wantRefusal("encoding is " + encoding)
		db.with("client_encoding=UTF8").wantRefusal("encoding is " + encoding)
		if made := db.value("to_regclass('schema_migrations')"); made != "" {
			t.Errorf("%s: the refusal left %s behind", encoding, made)
		}
	}
}

func TestReleasedDatabaseInSQLASCIIStillOpens(t *testing.T) {
	db := emptyDatabase(t).encoded("SQL_ASCII")
	if err := db.stock().Steps(1); err != nil {
		t.Fatal(err)
	}
	if err := migrations.Apply(t.Context(), db.url); err != nil {
		t.Error(err)
	}
}

func TestClientEncodingMustNotConvert(t *testing.T) {
	db := emptyDatabase(t)
	db.exec("ALTER DATABASE " + db.conn.Config().Database + " SET client_encoding = 'LATIN1'")
	db.wantRefusal("add client_encoding=UTF8")
	db.with("client_encoding=UTF8").apply(steps())
}

func TestAnotherProgramsVersionIsLeftAlone(t *testing.T) {
	const stock = "CREATE TABLE schema_migrations (version bigint PRIMARY KEY, dirty boolean NOT NULL); " +
		"INSERT INTO schema_migrations VALUES "
	for program, setUp := range map[string]string{
		"at our first version": stock + "(1, false)",
		"at a later version":   stock + "(20260101, false)",
		"dirty":                stock + "(2, true)",
		"Rails": "CREATE TABLE schema_migrations (version varchar PRIMARY KEY); " +
			"INSERT INTO schema_migrations VALUES ('1')",
		"Ecto, with no row": "CREATE TABLE schema_migrations (version bigint PRIMARY KEY, inserted_at timestamp)",
	} {
		t.Run(program, func(t *testing.T) {
			db := emptyDatabase(t)
			db.exec(setUp)
			const state = "SELECT concat((SELECT json_agg(s) FROM schema_migrations s), count(*)) " +
				"FROM pg_tables WHERE schemaname = 'public'"
			before := db.value(state)
			db.wantRefusal("belongs to another program")

			// The cure that the error names must work.
			apart := db.with("search_path=snakeproof")
			apart.wantRefusal("names no schema that exists")
			db.exec("CREATE SCHEMA snakeproof")
			for range 2 {
				if err := migrations.Apply(t.Context(), apart.url); err != nil {
					t.Fatal(err)
				}
			}
			if after := db.value(state); after != before {
				t.Errorf("the other program had %s, and now has %s", before, after)
			}
		})
	}
}

func TestAnotherProgramsTableIsNamed(t *testing.T) {
	db := emptyDatabase(t)
	db.exec("CREATE TABLE players ()")
	db.wantRefusal(`another program uses a name that Snakeproof needs (ERROR: relation "players"`)
}

func TestClearedVersionNamesItsCure(t *testing.T) {
	db := emptyDatabase(t)
	db.apply(steps())
	db.exec("TRUNCATE schema_migrations")
	const cure = "INSERT INTO schema_migrations VALUES (1, false)"
	db.wantRefusal(cure)
	db.exec(cure)
	db.apply(steps(trace("a")))
	db.wantState("2 f a")
}

func TestSilentFirstHostIsPassedOver(t *testing.T) {
	db := emptyDatabase(t)
	silent, err := net.Listen("tcp", "127.0.0.1:0") // the kernel completes connections, and nothing answers
	if err != nil {
		t.Fatal(err)
	}
	defer silent.Close()
	config := db.conn.Config()
	both := db.with(fmt.Sprintf("host=127.0.0.1,%s&port=%d,%d&sslmode=disable",
		url.PathEscape(config.Host), silent.Addr().(*net.TCPAddr).Port, config.Port))
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	if err := <-both.begin(ctx, steps(trace("a"))); err != nil {
		t.Fatal(err)
	}
	db.wantState("2 f a")
}

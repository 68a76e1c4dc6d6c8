package backup

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/snakeproof/snakeproof/internal/postgres"
)

const (
	// connectTimeout is how long each host gets to answer, unless the URL sets connect_timeout.
	connectTimeout = 5 * time.Second
	// idlePatience covers sessions whose clients have just left.
	idlePatience = 3 * time.Second
)

// database is what a backup or a restore must know of its database.
type database struct {
	config   *pgx.ConnConfig
	libpqURL string
	programs []string // folders, oldest version first

	schema                   string
	encoding, clientEncoding string
	hasTables, isSnakeproof  bool
}

func inspect(ctx context.Context, databaseURL string) (*database, error) {
	// The pool's parser takes out pool_max_conns and its kin, which Postgres would refuse.
	pool, err := pgxpool.ParseConfig(databaseURL)
	if err != nil {
		return nil, err
	}
	config := pool.ConnConfig
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, connectTimeout)
	db := &database{config: config}
	if db.libpqURL, err = forLibpq(databaseURL); err != nil {
		return nil, err
	}
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	defer conn.Close(ctx)

	var major int
	err = conn.QueryRow(ctx, `
		SELECT current_setting('server_version_num')::int / 10000, coalesce(current_schema(), ''),
			current_setting('server_encoding'), current_setting('client_encoding'),
			count(*) > 0, count(*) FILTER (WHERE tablename IN ('schema_migrations', 'receipt_keys')) = 2
		FROM pg_tables WHERE schemaname = current_schema()`,
	).Scan(&major, &db.schema, &db.encoding, &db.clientEncoding, &db.hasTables, &db.isSnakeproof)
	if err != nil {
		return nil, err
	}
	if db.schema == "" {
		return nil, errors.New("the database's search_path names no schema that exists; " +
			"create the schema, or correct the URL")
	}
	db.programs, err = postgres.ClientPrograms(ctx, major)
	return db, err
}

// checkIdle fails while this user has other sessions in the database, as a running service does.
func (db *database) checkIdle(ctx context.Context) error {
	conn, err := pgx.ConnectConfig(ctx, db.config)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	for deadline := time.Now().Add(idlePatience); ; time.Sleep(idlePatience / 50) {
		var others int
		err := conn.QueryRow(ctx, `
			SELECT count(*) FROM pg_stat_activity
			WHERE datname = current_database() AND usename = session_user
				AND backend_type = 'client backend' AND pid <> pg_backend_pid()`,
		).Scan(&others)
		if err != nil || others == 0 {
			return err
		}
		if time.Now().After(deadline) {
			return fmt.Errorf("the database is in use (other sessions of this user: %d); "+
				"stop every instance, and any pooler, first", others)
		}
	}
}

// command prepares a program that connects to the database.
func (db *database) command(ctx context.Context, bin, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, filepath.Join(bin, program), append(args, "--no-password", "--dbname="+db.libpqURL)...)
	// Other users can see a program's arguments, but not its environment.
	cmd.Env = append(os.Environ(), "PGPASSWORD="+db.config.Password,
		fmt.Sprintf("PGCONNECT_TIMEOUT=%.0f", db.config.ConnectTimeout.Seconds()))
	return cmd
}

// run puts what a failed program said into the error.
func run(cmd *exec.Cmd) error {
	var said bytes.Buffer
	cmd.Stderr = &said
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("%s failed (%w): %s", cmd.Path, err, bytes.TrimSpace(said.Bytes()))
	}
	return nil
}

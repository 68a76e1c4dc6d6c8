package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"

	"github.com/snakeproof/snakeproof/internal/postgres"
)

// pgbenchClients is about where its rate peaks, and well within the connections that Postgres allows.
const pgbenchClients = 32

var pgbenchRate = regexp.MustCompile(`tps = ([\d.]+)`)

// pgbench returns the rate of a prepared insert of one row of the given size, into a table with only a primary key.
func (r *rig) pgbench(ctx context.Context, size int) (float64, error) {
	database, err := r.emptyDatabase(ctx)
	if err != nil {
		return 0, err
	}
	programs, err := postgres.Programs(ctx)
	if err != nil {
		return 0, err
	}
	script := filepath.Join(r.dir, "insert.sql")
	insert := fmt.Appendf(nil, "INSERT INTO baseline (body) VALUES (repeat('R', %d));", size)
	if err := os.WriteFile(script, insert, 0o600); err != nil {
		return 0, err
	}
	if err := execute(ctx, database, `CREATE TABLE baseline (id bigserial PRIMARY KEY, body text NOT NULL)`); err != nil {
		return 0, err
	}
	output, err := exec.CommandContext(ctx, filepath.Join(programs, "pgbench"),
		"--no-vacuum", "--protocol=prepared", "--client="+strconv.Itoa(pgbenchClients), "--jobs=2",
		"--time=3", "--file="+script, database).CombinedOutput()
	match := pgbenchRate.FindSubmatch(output)
	if err != nil || match == nil {
		return 0, fmt.Errorf("pgbench: %w: %s", err, output)
	}
	return strconv.ParseFloat(string(match[1]), 64)
}

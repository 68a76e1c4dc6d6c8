package postgres

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

// IsTransactionPooler reports whether the URL leads to a pooler that shares sessions among its clients.
// It reports false if it cannot connect, and leaves that error to the connections that follow.
func IsTransactionPooler(ctx context.Context, databaseURL string) bool {
	// The pool's parser takes out pool_max_conns and its kin, which Postgres would refuse.
	pool, err := pgxpool.ParseConfig(databaseURL)
	if err != nil {
		return false
	}
	if pool.ConnConfig.ConnectTimeout == 0 {
		pool.ConnConfig.ConnectTimeout = 2 * time.Second
	}
	pool.ConnConfig.DefaultQueryExecMode = pgx.QueryExecModeSimpleProtocol

	// A pooler that reuses its latest session gives two clients the same one, and a pooler that takes its sessions in
	// turn gives one client two.
	var sessions [2][2]uint32
	for client := range sessions {
		conn, err := pgx.ConnectConfig(ctx, pool.ConnConfig)
		if err != nil {
			return false
		}
		defer conn.Close(ctx)
		for query := range sessions[client] {
			err := conn.QueryRow(ctx, `SELECT pg_backend_pid()`).Scan(&sessions[client][query])
			// Postgres itself greets a client with the session's true number.
			if err != nil || sessions[client][query] == conn.PgConn().PID() {
				return false
			}
		}
	}
	first, second := sessions[0], sessions[1]
	return first[1] == second[0] || first[0] != first[1] || second[0] != second[1]
}

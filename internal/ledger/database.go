package ledger

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/jackc/pgx/v5/pgxpool"
)

const (
	// timeout bounds a transaction, so that a frozen database gives errors rather than hangs.
	timeout = 10 * time.Second
	// probeTimeout bounds what has a fallback: a ping, a new connection, a read from the replica.
	probeTimeout = 2 * time.Second

	defaultConnections = 16
)

// Every query here should go by an index. Settings are local to the transaction, which
// is all that a transaction pooler preserves.
const byIndex = `SELECT set_config('enable_seqscan', 'off', true), set_config('enable_bitmapscan', 'off', true),
	set_config('max_parallel_workers_per_gather', '0', true), set_config('jit', 'off', true),
	set_config('plan_cache_mode', 'force_generic_plan', true)`

var snapshot = pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly}

// beginRead returns the statements that open a read.
func beginRead() *pgx.Batch {
	opening := new(pgx.Batch)
	opening.BeginTx(snapshot)
	opening.Queue(byIndex)
	return opening
}

// beginWrite returns the statements that open a write, and wait for its turn.
//
// Under READ COMMITTED, each later statement sees all that the lock's earlier holders wrote. The timeouts
// free the lock if its holder freezes. A commit is durable even where the server's default is not.
func beginWrite() *pgx.Batch {
	opening := new(pgx.Batch)
	opening.BeginTx(pgx.TxOptions{IsoLevel: pgx.ReadCommitted})
	opening.Queue(byIndex + `, set_config('idle_in_transaction_session_timeout', '5s', true), set_config('statement_timeout', '10s', true),
		CASE current_setting('synchronous_commit') WHEN 'off' THEN set_config('synchronous_commit', 'on', true) END,
		pg_advisory_xact_lock(x'736e616b65'::bigint)`)
	return opening
}

func connect(ctx context.Context, url string, pooled bool) (*pgxpool.Pool, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return nil, err
	}
	if !strings.Contains(url, "pool_max_conns") {
		config.MaxConns = max(config.MaxConns, defaultConnections)
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = probeTimeout
	}
	if config.PingTimeout == 0 {
		config.PingTimeout = probeTimeout
	}
	if pooled {
		config.ConnConfig.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	}
	config.AfterConnect = func(_ context.Context, conn *pgx.Conn) error {
		conn.TypeMap().RegisterType(&pgtype.Type{
			Name: "timestamptz", OID: pgtype.TimestamptzOID, Codec: &pgtype.TimestamptzCodec{ScanLocation: time.UTC},
		})
		return nil
	}
	return pgxpool.NewWithConfig(ctx, config)
}

// work is the body of a transaction.
type work[T any] func(context.Context, pgx.Tx) (T, error)

// nothing is the result of work that has none.
type nothing struct{}

// read runs w on one snapshot of the primary.
func read[T any](ctx context.Context, l *Ledger, w work[T]) (T, error) {
	return transact(ctx, l.primary, beginRead(), timeout, w)
}

// readLagging runs w on the replica if there is one, and on the primary if that fails.
func readLagging[T any](ctx context.Context, l *Ledger, w work[T]) (T, error) {
	if l.replica != nil {
		result, err := transact(ctx, l.replica, beginRead(), probeTimeout, w)
		if err == nil {
			return result, nil
		}
		l.config.Log.WarnContext(ctx, "the replica failed; reading from the primary", "error", err)
	}
	return read(ctx, l, w)
}

// write runs w while no one else writes, and returns once it is durable.
func write[T any](ctx context.Context, l *Ledger, w work[T]) (T, error) {
	return transact(ctx, l.primary, beginWrite(), timeout, w)
}

// transact sends the opening, which begins a transaction, in one round trip. Then it runs w and commits.
func transact[T any](ctx context.Context, pool *pgxpool.Pool, opening *pgx.Batch, limit time.Duration, w work[T]) (result T, err error) {
	// Cancelling a query destroys its connection, so a caller who leaves stops only the wait for one.
	deadline := time.Now().Add(limit)
	waiting, stopWaiting := context.WithDeadline(ctx, deadline)
	defer stopWaiting()
	conn, err := pool.Acquire(waiting)
	if err != nil {
		return result, unavailable(err)
	}
	defer conn.Release()

	ctx, cancel := context.WithDeadline(context.WithoutCancel(ctx), deadline)
	defer cancel()
	if result, err = inTransaction(ctx, conn, opening, w); err != nil {
		var none T
		if _, refused := errors.AsType[*Error](err); !refused && (conn.Conn().IsClosed() || isOutage(err)) {
			err = unavailable(err)
		}
		return none, err
	}
	return result, nil
}

func inTransaction[T any](ctx context.Context, conn *pgxpool.Conn, opening *pgx.Batch, w work[T]) (result T, err error) {
	opened := conn.SendBatch(ctx, opening)
	tx := opened.Tx()
	defer tx.Rollback(ctx) //nolint:errcheck // if it fails, pgx closes the connection, which also rolls back
	if err := opened.Close(); err != nil {
		return result, err
	}
	if result, err = w(ctx, tx); err != nil {
		return result, err
	}
	return result, tx.Commit(ctx)
}

// Ready reports whether the database can take writes.
func (l *Ledger) Ready(ctx context.Context) error {
	var opening pgx.Batch
	opening.BeginTx(pgx.TxOptions{AccessMode: pgx.ReadWrite})
	_, err := transact(ctx, l.primary, &opening, probeTimeout, func(context.Context, pgx.Tx) (nothing, error) {
		return nothing{}, nil
	})
	if err != nil {
		return unavailable(err)
	}
	return nil
}

package store

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/migrations"
)

// planByIndex makes every query go by an index. Settings are local to the transaction, which is all that a
// transaction pooler preserves.
const planByIndex = `SELECT set_config('enable_seqscan', 'off', true), set_config('enable_bitmapscan', 'off', true),
	set_config('max_parallel_workers_per_gather', '0', true), set_config('jit', 'off', true),
	set_config('enable_incremental_sort', 'off', true), set_config('plan_cache_mode', 'force_generic_plan', true)`

// bounded lets Postgres, or else [DB.EndStalledTransactions], end a transaction whose caller has vanished.
// The schema takes a call without the cast for that of an outdated program.
const bounded = planByIndex + `, set_config('idle_in_transaction_session_timeout', '6s', true),
	pg_advisory_xact_lock_shared($1::int, 0)`

const beginSnapshot = `BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY`

// prepareWrite refuses a schema that is newer than $2, and makes the commit durable.
//
// Only a transaction that writes to the log waits for a synchronous standby. A retry may find that
// its first attempt committed here and never reached the standby, and so have nothing left to write.
// The empty message makes it wait all the same.
const prepareWrite = bounded + `, require_schema($2),
	CASE current_setting('synchronous_commit') WHEN 'off' THEN set_config('synchronous_commit', 'on', true) END,
	pg_logical_emit_message(true, 'snakeproof', '')`

// Read runs work on one snapshot.
func Read[T any](ctx context.Context, p *Pool, work func(*Tx) (T, error)) (result T, err error) {
	err = p.transact(ctx, func(tx *Tx) (err error) {
		tx.Queue(beginSnapshot)
		tx.Queue(bounded, int32(markerLock))
		result, err = work(tx)
		return err
	})
	return result, err
}

// Write runs work in a transaction, and returns once that, and all that it read, is durable.
// Each statement sees all that was committed before it, and so all that a lock's earlier holders wrote.
func (p *Pool) Write(ctx context.Context, work func(*Tx) error) error {
	return p.transact(ctx, func(tx *Tx) error {
		tx.Queue(`BEGIN ISOLATION LEVEL READ COMMITTED READ WRITE`)
		tx.Queue(prepareWrite, int32(markerLock), migrations.Version)
		return work(tx)
	})
}

// Lookup scans the row of one query in a single round trip. It returns [ErrNoRows] if there is none.
func (p *Pool) Lookup(ctx context.Context, sql string, args []any, dest ...any) error {
	return p.transact(ctx, func(tx *Tx) error {
		tx.Queue(planByIndex)
		return tx.Row(sql, args...).Scan(dest...)
	})
}

// Snapshot is [Read] with no time limit and with free plans, for a command that reads whole tables.
func (db *DB) Snapshot(ctx context.Context, work func(*Tx) error) error {
	conn, err := db.Reads.conns.Acquire(ctx)
	if err != nil {
		return err
	}
	defer conn.Release()
	tx := &Tx{ctx: ctx, conn: conn.Conn(), db: db}
	tx.Queue(beginSnapshot)
	tx.Queue(`SELECT set_config('jit', 'off', true)`)
	return tx.end(work(tx))
}

func (p *Pool) transact(ctx context.Context, work func(*Tx) error) error {
	// Cancelling a query destroys its connection, so a caller who leaves stops only the wait for one.
	deadline := time.Now().Add(p.timeout)
	waiting, stopWaiting := context.WithDeadline(ctx, deadline)
	defer stopWaiting()
	conn, err := p.conns.Acquire(waiting)
	if err != nil {
		return Unavailable(err)
	}
	defer conn.Release()

	ctx, cancel := context.WithDeadline(context.WithoutCancel(ctx), deadline)
	defer cancel()
	tx := &Tx{ctx: ctx, conn: conn.Conn(), db: p.db}
	err = tx.end(work(tx))
	if err != nil && (tx.conn.IsClosed() || errors.Is(err, context.DeadlineExceeded) || isOutage(err)) {
		return Unavailable(err)
	}
	return err
}

// end commits along with the statements that are still queued, unless err is set.
func (tx *Tx) end(err error) error {
	begun := func() bool { return tx.conn.PgConn().TxStatus() != 'I' }
	if err == nil && (begun() || tx.queued.Len() > 0) {
		tx.Queue(`COMMIT`).Exec(requireCommit)
		err = tx.Flush()
	}
	if err != nil && begun() {
		tx.queued = pgx.Batch{}
		_, _ = tx.conn.Exec(tx.ctx, `ROLLBACK`) // if this fails, the pool closes the connection, which also rolls back
	}
	return err
}

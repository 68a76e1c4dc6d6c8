package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// ErrNoRows is what [Row.Scan] returns for a query with no result. The transaction goes on.
var ErrNoRows = pgx.ErrNoRows

// Tx is a transaction in progress, with its own deadline.
//
// Statements wait in a queue until a result is needed or the transaction ends, and then travel in one
// round trip. So a queued statement's error is returned by the next call that flushes the queue.
type Tx struct {
	ctx     context.Context
	conn    *pgx.Conn
	db      *DB
	queued  pgx.Batch
	flushes int
}

// Now is the service's time.
func (tx *Tx) Now() time.Time { return tx.db.Now() }

// Statement is a queued statement.
type Statement struct{ *pgx.QueuedQuery }

// Queue adds a statement to the queue.
func (tx *Tx) Queue(sql string, args ...any) Statement {
	return Statement{tx.queued.Queue(sql, args...)}
}

// ForEach has each row of the result scanned into dest and passed to use, when the queue is flushed.
func (s Statement) ForEach(dest []any, use func() error) {
	s.Query(func(rows pgx.Rows) error {
		_, err := pgx.ForEachRow(rows, dest, use)
		return err
	})
}

// Scan has the result's row, if there is one, scanned into dest when the queue is flushed.
func (s Statement) Scan(dest ...any) { s.ForEach(dest, func() error { return nil }) }

// Pending gives the result of a queued statement, and flushes the queue if need be.
// It lets several reads share a round trip.
type Pending[T any] func() (T, error)

// Later returns the value that a queued statement will fill in.
func Later[T any](tx *Tx, value *T) Pending[T] {
	queuedBefore := tx.flushes
	return func() (_ T, err error) {
		if tx.flushes == queuedBefore {
			err = tx.Flush()
		}
		return *value, err
	}
}

// Flush sends the queued statements.
func (tx *Tx) Flush() error {
	if tx.queued.Len() == 0 {
		return nil
	}
	batch := tx.queued
	tx.queued = pgx.Batch{}
	tx.flushes++
	return tx.conn.SendBatch(tx.ctx, &batch).Close()
}

// Exec runs a statement now, and returns the number of rows that it affected.
func (tx *Tx) Exec(sql string, args ...any) (affected int, err error) {
	tx.Queue(sql, args...).Exec(func(tag pgconn.CommandTag) error {
		affected = int(tag.RowsAffected())
		return nil
	})
	err = tx.Flush()
	return affected, err
}

// Row is a query for at most one row.
type Row struct {
	tx        *Tx
	statement Statement
}

// Row prepares a query that [Row.Scan] then runs.
func (tx *Tx) Row(sql string, args ...any) Row { return Row{tx, tx.Queue(sql, args...)} }

// Scan runs the query now.
func (r Row) Scan(dest ...any) error {
	missing := ErrNoRows
	r.statement.ForEach(dest, func() error {
		missing = nil
		return nil
	})
	if err := r.tx.Flush(); err != nil {
		return err
	}
	return missing
}

// Rows runs a query now. columns says where in a T each column of a row goes.
func Rows[T any](tx *Tx, columns func(*T) []any, sql string, args ...any) ([]T, error) {
	var (
		row, blank T
		all        []T
	)
	tx.Queue(sql, args...).ForEach(columns(&row), func() error {
		all, row = append(all, row), blank
		return nil
	})
	if err := tx.Flush(); err != nil {
		return nil, err
	}
	return all, nil
}

// Values is [Rows] for a query with one column.
func Values[T any](tx *Tx, sql string, args ...any) ([]T, error) {
	return Rows(tx, func(value *T) []any { return []any{value} }, sql, args...)
}

// requireCommit catches a transaction whose failed statement went unheeded, which COMMIT rolls back.
func requireCommit(tag pgconn.CommandTag) error {
	if tag.String() != "COMMIT" {
		return pgx.ErrTxCommitRollback
	}
	return nil
}

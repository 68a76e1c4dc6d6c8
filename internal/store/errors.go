package store

import (
	"errors"
	"strings"

	"github.com/jackc/pgerrcode"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/snakeproof/snakeproof/internal/model"
)

// Unavailable turns the cause of an outage into a refusal. One that is a refusal already stays as it is.
func Unavailable(cause error) error {
	if model.CodeOf(cause) != "" {
		return cause
	}
	return &model.Error{
		Code: model.Unavailable, Detail: "the database is not available; try again shortly", Cause: cause,
	}
}

// isOutage reports whether Postgres refused for a reason that passes, such as a full disk or a failover.
func isOutage(err error) bool {
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	if !ok {
		return false
	}
	code := pgErr.Code
	return pgerrcode.IsConnectionException(code) || pgerrcode.IsInsufficientResources(code) ||
		pgerrcode.IsOperatorIntervention(code) || pgerrcode.IsSystemError(code) ||
		pgerrcode.IsTransactionRollback(code) || code == pgerrcode.ReadOnlySQLTransaction ||
		code == pgerrcode.LockNotAvailable || code == pgerrcode.IdleInTransactionSessionTimeout
}

// Violates reports whether err is a breach of a unique constraint on the column.
func Violates(err error, column string) bool {
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	return ok && pgErr.Code == pgerrcode.UniqueViolation && strings.Contains(pgErr.ConstraintName, column)
}

// LacksSchema reports whether err is about a table, a column or a function that does not exist.
func LacksSchema(err error) bool {
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	return ok && (pgErr.Code == pgerrcode.UndefinedTable || pgErr.Code == pgerrcode.UndefinedColumn ||
		pgErr.Code == pgerrcode.UndefinedFunction)
}

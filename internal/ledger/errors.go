package ledger

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgerrcode"
	"github.com/jackc/pgx/v5/pgconn"
)

// Code is the stable name of a kind of refusal.
type Code string

// The codes.
const (
	InvalidParameter Code = "invalid_parameter"
	InvalidName      Code = "invalid_name"
	Unauthorized     Code = "unauthorized"
	Forbidden        Code = "forbidden"
	NotFound         Code = "not_found"
	NotRanked        Code = "not_ranked"
	BoardNotRanked   Code = "board_not_ranked"
	Conflict         Code = "conflict"
	NameTaken        Code = "name_taken"
	Deleted          Code = "deleted"
	RateLimited      Code = "rate_limited"
	Unavailable      Code = "unavailable"
)

// Error is a refusal that the caller may be shown. Any other error is a fault of the service.
type Error struct {
	Code   Code
	Detail string
	// RetryAfter is how long to wait before another try, if that is more than a moment.
	RetryAfter time.Duration
	// Cause is for the operator's log alone.
	Cause error
}

func (e *Error) Error() string {
	if e.Cause != nil {
		return fmt.Sprintf("%s: %v", e.Code, e.Cause)
	}
	return fmt.Sprintf("%s: %s", e.Code, e.Detail)
}

func (e *Error) Unwrap() error { return e.Cause }

// Refuse returns an [*Error] whose detail says what to do.
func Refuse(code Code, format string, args ...any) error {
	return &Error{Code: code, Detail: fmt.Sprintf(format, args...)}
}

func unavailable(cause error) error {
	if refusal, ok := errors.AsType[*Error](cause); ok {
		return refusal
	}
	return &Error{Code: Unavailable, Detail: "the database is not available; try again shortly", Cause: cause}
}

// isOutage reports whether Postgres refused for a reason that passes, such as a full disk or a failover.
func isOutage(err error) bool {
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	if !ok {
		return false
	}
	code := pgErr.Code
	return pgerrcode.IsConnectionException(code) || pgerrcode.IsInsufficientResources(code) ||
		pgerrcode.IsOperatorIntervention(code) || pgerrcode.IsSystemError(code) || pgerrcode.IsTransactionRollback(code) ||
		code == pgerrcode.ReadOnlySQLTransaction || code == pgerrcode.LockNotAvailable
}

// violates reports whether err is a breach of a unique constraint on the column.
func violates(err error, column string) bool {
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	return ok && pgErr.Code == pgerrcode.UniqueViolation && strings.Contains(pgErr.ConstraintName, column)
}

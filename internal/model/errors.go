package model

import (
	"errors"
	"fmt"
	"time"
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
	WrongRules       Code = "wrong_rules"
	Conflict         Code = "conflict"
	NameTaken        Code = "name_taken"
	Deleted          Code = "deleted"
	KeyReused        Code = "idempotency_key_reused"
	RateLimited      Code = "rate_limited"
	Unavailable      Code = "unavailable"

	CompetitionClosed Code = "competition_closed"
	NoAttemptsLeft    Code = "no_attempts_left"
	Sealed            Code = "sealed"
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

// CodeOf returns a refusal's code. It is empty for any other error.
func CodeOf(err error) Code {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal.Code
	}
	return ""
}

package httpapi

import (
	"errors"
	"math"
	"net/http"
	"strconv"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/replay"
)

// Codes that only HTTP needs.
const (
	methodNotAllowed model.Code = "method_not_allowed"
	tooLarge                    = model.Code(replay.TooLarge)
	internal         model.Code = "internal"
)

// statuses is the one table from error to status.
var statuses = map[model.Code]int{
	model.InvalidParameter: http.StatusBadRequest,
	model.InvalidName:      http.StatusBadRequest,
	model.Unauthorized:     http.StatusUnauthorized,
	model.Forbidden:        http.StatusForbidden,
	model.NotFound:         http.StatusNotFound,
	model.NotRanked:        http.StatusNotFound,
	model.BoardNotRanked:   http.StatusNotFound, // It is 422 if the board is named in a body.
	methodNotAllowed:       http.StatusMethodNotAllowed,
	model.Conflict:         http.StatusConflict,
	model.NameTaken:        http.StatusConflict,
	model.Deleted:          http.StatusGone,
	model.WrongRules:       http.StatusUnprocessableEntity,
	model.KeyReused:        http.StatusUnprocessableEntity,
	tooLarge:               http.StatusRequestEntityTooLarge,
	model.RateLimited:      http.StatusTooManyRequests,
	model.Unavailable:      http.StatusServiceUnavailable,

	model.CompetitionClosed: http.StatusConflict,
	model.NoAttemptsLeft:    http.StatusConflict,
	model.Sealed:            http.StatusForbidden,

	model.Code(replay.Malformed):          http.StatusBadRequest,
	model.Code(replay.UnsupportedVersion): http.StatusBadRequest,
	model.Code(replay.InvalidField):       http.StatusBadRequest,
	model.Code(replay.InvalidInputs):      http.StatusBadRequest,
	model.Code(replay.NoTicks):            http.StatusBadRequest,
}

// problemFor says what a client is told of an error. It is told nothing of the service's own faults.
func problemFor(c *call, err error) client.Problem {
	if problem, ok := errors.AsType[*client.Problem](err); ok {
		return *problem
	}
	refusal, ok := errors.AsType[*model.Error](err)
	if !ok || statuses[refusal.Code] == 0 {
		return client.Problem{
			Status: http.StatusInternalServerError, Code: string(internal),
			Detail: "the service failed; its operator can find the cause under request id " + c.id,
		}
	}
	problem := client.Problem{
		Status: statuses[refusal.Code], Code: string(refusal.Code),
		Detail: refusal.Detail, RetryAfter: refusal.RetryAfter,
	}
	if refusal.Code == model.BoardNotRanked && c.request.Method == http.MethodPost {
		problem.Status = http.StatusUnprocessableEntity
	}
	return problem
}

// refuse answers with the problem for err, and returns its code.
func (c *call) refuse(err error) string {
	c.DiscardBody()
	problem := problemFor(c, err)
	problem.Title = http.StatusText(problem.Status)
	switch problem.Status {
	case http.StatusUnauthorized:
		c.Header().Set("WWW-Authenticate", "Bearer")
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		c.Header().Set("Retry-After", strconv.Itoa(max(1, int(math.Ceil(problem.RetryAfter.Seconds())))))
	}
	body, _ := encode(problem) // Strings and numbers always encode.
	_ = c.send(problem.Status, "application/problem+json", body)
	return problem.Code
}

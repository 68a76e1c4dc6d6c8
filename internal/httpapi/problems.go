package httpapi

import (
	"errors"
	"net/http"
	"strconv"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/ledger"
	"github.com/snakeproof/snakeproof/replay"
)

// Codes that only HTTP needs.
const (
	methodNotAllowed ledger.Code = "method_not_allowed"
	tooLarge                     = ledger.Code(replay.TooLarge)
	internal         ledger.Code = "internal"
)

// statuses is the one table from error to status.
var statuses = map[ledger.Code]int{
	ledger.InvalidParameter: http.StatusBadRequest,
	ledger.InvalidName:      http.StatusBadRequest,
	ledger.Unauthorized:     http.StatusUnauthorized,
	ledger.Forbidden:        http.StatusForbidden,
	ledger.NotFound:         http.StatusNotFound,
	ledger.NotRanked:        http.StatusNotFound,
	ledger.BoardNotRanked:   http.StatusNotFound, // in a path; 422 in a body
	methodNotAllowed:        http.StatusMethodNotAllowed,
	ledger.Conflict:         http.StatusConflict,
	ledger.NameTaken:        http.StatusConflict,
	ledger.Deleted:          http.StatusGone,
	tooLarge:                http.StatusRequestEntityTooLarge,
	ledger.RateLimited:      http.StatusTooManyRequests,
	ledger.Unavailable:      http.StatusServiceUnavailable,

	ledger.Code(replay.Malformed):          http.StatusBadRequest,
	ledger.Code(replay.UnsupportedVersion): http.StatusBadRequest,
	ledger.Code(replay.InvalidField):       http.StatusBadRequest,
	ledger.Code(replay.InvalidInputs):      http.StatusBadRequest,
	ledger.Code(replay.NoTicks):            http.StatusBadRequest,
}

// problemFor says what a client is told of an error. It is told nothing of the service's own faults.
func problemFor(c *call, err error) client.Problem {
	if problem, ok := errors.AsType[*client.Problem](err); ok {
		return *problem
	}
	refusal, ok := errors.AsType[*ledger.Error](err)
	if !ok || statuses[refusal.Code] == 0 {
		return client.Problem{
			Status: http.StatusInternalServerError, Code: string(internal),
			Detail: "the service failed; its operator can find the cause under request id " + c.id,
		}
	}
	problem := client.Problem{Status: statuses[refusal.Code], Code: string(refusal.Code), Detail: refusal.Detail, RetryAfter: refusal.RetryAfter}
	if refusal.Code == ledger.BoardNotRanked && c.request.Method == http.MethodPost {
		problem.Status = http.StatusUnprocessableEntity
	}
	return problem
}

// refuse answers with the problem for err, and returns its code.
func (c *call) refuse(err error) string {
	c.discardBody()
	problem := problemFor(c, err)
	problem.Title = http.StatusText(problem.Status)
	switch problem.Status {
	case http.StatusUnauthorized:
		c.Header().Set("WWW-Authenticate", "Bearer")
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		c.Header().Set("Retry-After", strconv.Itoa(int(max(problem.RetryAfter, time.Second).Seconds())))
	}
	body, _ := encode(problem) // strings and numbers always encode
	_ = c.send(problem.Status, "application/problem+json", body)
	return problem.Code
}

func hasCode(err error, code ledger.Code) bool {
	refusal, ok := errors.AsType[*ledger.Error](err)
	return ok && refusal.Code == code
}

package client

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"time"

	"github.com/snakeproof/snakeproof/engine"
)

// Problem is a refusal by the service, in the form of RFC 9457.
type Problem struct { //nolint:errname // the RFC's name for it
	Title  string `json:"title"`
	Status int    `json:"status"`
	// Code is stable, such as "name_taken" or "claim_mismatch". It is empty when something
	// other than the service answered, such as a proxy.
	Code string `json:"code"`
	// Detail says what went wrong and what to do.
	Detail string `json:"detail"`
	// Result and RunID describe a rejected run: what the simulation found, and the attempt kept for audit.
	Result *engine.Result `json:"result,omitempty"`
	RunID  string         `json:"run_id,omitempty"`
	// Warnings name the keys of a rejected replay that were ignored.
	Warnings []string `json:"warnings,omitempty"`
	// RetryAfter is how long the service asked to be left alone, if it did.
	RetryAfter time.Duration `json:"-"`
}

func (p *Problem) Error() string {
	if p.Code == "" {
		return fmt.Sprintf("HTTP %d: %s", p.Status, p.Detail)
	}
	return p.Code + ": " + p.Detail
}

func readProblem(response *http.Response) *Problem {
	const maxProblemBytes = 1 << 20
	var problem Problem
	err := json.NewDecoder(io.LimitReader(response.Body, maxProblemBytes)).Decode(&problem)
	if err != nil || problem.Code == "" {
		problem = Problem{
			Title: http.StatusText(response.StatusCode), Detail: "the answer did not come from a Snakeproof service",
		}
	}
	if location, err := response.Location(); err == nil {
		location.RawQuery = ""
		problem.Detail = fmt.Sprintf("the request was redirected to %q: use the service's own address", location.Redacted())
	}
	problem.Status = response.StatusCode
	if seconds, err := strconv.ParseUint(response.Header.Get("Retry-After"), 10, 31); err == nil {
		problem.RetryAfter = time.Duration(seconds) * time.Second
	}
	return &problem
}

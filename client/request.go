package client

import (
	"bytes"
	"context"
	cryptorand "crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/url"
	"time"
)

const (
	firstBackoff = 200 * time.Millisecond
	maxBackoff   = 5 * time.Second
	// maxRetryAfter is the longest wait that is worth hiding from the caller.
	maxRetryAfter = time.Minute
	// maxAnswerBytes bounds what an untrusted service can make the client hold: the largest replay, twice over.
	maxAnswerBytes = 32 << 20
)

var errAnswerTooLarge = errors.New("the service's answer is over 32 MiB")

// request is one call to the API.
type request struct {
	method string
	path   string
	query  url.Values
	body   any
	// idempotencyKey lets the service know a write again when it is retried.
	idempotencyKey string
}

func get(path string, query url.Values) request {
	return request{method: http.MethodGet, path: path, query: query}
}

// pathOf fills a route's pattern with an id.
func pathOf(pattern, id string) string {
	return fmt.Sprintf(pattern, url.PathEscape(id))
}

// call sends a request and decodes its JSON answer.
func call[T any](ctx context.Context, c *Client, r request) (T, error) {
	answer, _, err := callWithStatus[T](ctx, c, r)
	return answer, err
}

func callWithStatus[T any](ctx context.Context, c *Client, r request) (answer T, status int, err error) {
	body, status, err := c.fetch(ctx, r)
	if err != nil {
		return answer, 0, err
	}
	if err := json.Unmarshal(body, &answer); err != nil {
		return answer, 0, fmt.Errorf("%s %s: the answer is not what a Snakeproof service sends: %w", r.method, r.path, err)
	}
	return answer, status, nil
}

// callForNothing sends a request whose only success is 204. A proxy's page with status 200 is not one.
func (c *Client) callForNothing(ctx context.Context, r request) error {
	_, status, err := c.fetch(ctx, r)
	if err == nil && status != http.StatusNoContent {
		return fmt.Errorf("%s %s: status %d is not what a Snakeproof service sends", r.method, r.path, status)
	}
	return err
}

// fetch sends a request until it succeeds, or until another attempt would be useless.
func (c *Client) fetch(ctx context.Context, r request) (body []byte, status int, err error) {
	if r.method != http.MethodGet {
		r.idempotencyKey = cryptorand.Text()
	}
	backoff := firstBackoff
	for attempt := 0; ; attempt++ {
		body, status, err = c.fetchOnce(ctx, r)
		if err == nil {
			return body, status, nil
		}
		wait, again := retryAfter(err)
		if !again || attempt >= c.retries || ctx.Err() != nil {
			return nil, 0, err
		}
		select {
		case <-time.After(wait + backoff/2 + rand.N(backoff/2)):
			backoff = min(2*backoff, maxBackoff)
		case <-ctx.Done():
			return nil, 0, fmt.Errorf("%w while waiting to retry after: %w", ctx.Err(), err)
		}
	}
}

// retryAfter reports whether to send a request again after err, and how long the service asked to be left alone.
func retryAfter(err error) (wait time.Duration, again bool) {
	problem, answered := errors.AsType[*Problem](err)
	if !answered {
		return 0, !errors.Is(err, errAnswerTooLarge)
	}
	switch problem.Status {
	case http.StatusTooManyRequests, http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout:
		again = true
	}
	return problem.RetryAfter, again && problem.RetryAfter <= maxRetryAfter
}

func (c *Client) fetchOnce(ctx context.Context, r request) (body []byte, status int, err error) {
	response, err := c.send(ctx, r)
	if err != nil {
		return nil, 0, err
	}
	defer response.Body.Close()
	body, err = io.ReadAll(io.LimitReader(response.Body, maxAnswerBytes+1))
	if len(body) > maxAnswerBytes {
		err = errAnswerTooLarge
	}
	if err != nil {
		return nil, 0, fmt.Errorf("%s %s: %w", r.method, r.path, err)
	}
	return body, response.StatusCode, nil
}

// send makes one attempt, and turns any answer but a success into a [*Problem].
func (c *Client) send(ctx context.Context, r request) (*http.Response, error) {
	var body []byte
	if r.body != nil {
		var err error
		if body, err = json.Marshal(r.body); err != nil {
			return nil, err
		}
	}
	address := c.base + r.path
	if len(r.query) > 0 {
		address += "?" + r.query.Encode()
	}
	outgoing, err := http.NewRequestWithContext(ctx, r.method, address, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	if r.body != nil {
		outgoing.Header.Set("Content-Type", "application/json")
	}
	if c.token != "" {
		outgoing.Header.Set("Authorization", "Bearer "+c.token)
	}
	if r.idempotencyKey != "" {
		outgoing.Header.Set("Idempotency-Key", r.idempotencyKey)
	}
	response, err := c.http.Do(outgoing)
	if err != nil {
		return nil, err
	}
	if response.StatusCode >= http.StatusMultipleChoices {
		defer response.Body.Close()
		return nil, readProblem(response)
	}
	return response, nil
}

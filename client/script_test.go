package client_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/client"
)

// reply is what a scripted network does with one request.
type reply struct {
	status     int
	retryAfter string
	body       string
	err        error
}

var (
	success = reply{status: http.StatusOK, body: `{}`}
	dropped = reply{err: io.ErrUnexpectedEOF}
	outage  = reply{status: http.StatusServiceUnavailable, body: `{"code":"unavailable","detail":"Try again."}`}
)

func limited(retryAfter string) reply {
	const problem = `{"code":"rate_limited","detail":"Slow down."}`
	return reply{status: http.StatusTooManyRequests, retryAfter: retryAfter, body: problem}
}

// script is a network that gives its replies in turn, the last one for ever, and notes what was sent.
type script struct {
	replies []reply
	sent    []sent
}

type sent struct {
	*http.Request
	body string
	at   time.Time
}

func (s *script) RoundTrip(r *http.Request) (*http.Response, error) {
	var body strings.Builder
	if _, err := io.Copy(&body, r.Body); err != nil {
		return nil, err
	}
	next := s.replies[min(len(s.sent), len(s.replies)-1)]
	s.sent = append(s.sent, sent{r, body.String(), time.Now()})
	if next.err != nil {
		return nil, next.err
	}
	w := httptest.NewRecorder()
	w.Header().Set("Retry-After", next.retryAfter)
	w.WriteHeader(next.status)
	w.Body.WriteString(next.body)
	return w.Result(), nil
}

func (s *script) client(t *testing.T, options ...client.Option) *client.Client {
	t.Helper()
	options = append(options, client.WithHTTPClient(&http.Client{Transport: s}))
	c, err := client.New("http://service.test/under/", options...)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func scripted(replies ...reply) *script { return &script{replies: replies} }

// failure keeps only a call's error.
func failure[T any](_ T, err error) error { return err }

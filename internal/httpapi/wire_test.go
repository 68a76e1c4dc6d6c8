package httpapi_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
)

// request is for what the client cannot send, or would hide.
type request struct {
	line        string // such as "GET /v1/me"
	token, body string
	header      http.Header
	peer        string // an address and port
}

type answer struct {
	status int
	header http.Header
	body   string
}

// send hands a request straight to the handler, so that it can come from any peer.
func (s instance) send(r request) answer {
	method, target, _ := strings.Cut(r.line, " ")
	incoming := httptest.NewRequestWithContext(s.ctx, method, target, strings.NewReader(r.body))
	for name, values := range r.header {
		incoming.Header[http.CanonicalHeaderKey(name)] = values
	}
	if r.token != "" {
		incoming.Header.Set("Authorization", "Bearer "+r.token)
	}
	if r.peer != "" {
		incoming.RemoteAddr = r.peer
	}
	w := httptest.NewRecorder()
	s.Handler.ServeHTTP(w, incoming)
	return answer{w.Code, w.Header(), w.Body.String()}
}

func (s instance) get(target string) answer { return s.send(request{line: "GET " + target}) }

func (a answer) is(t *testing.T, status int) answer {
	t.Helper()
	if a.status != status {
		t.Fatalf("got %d %.300s, want %d", a.status, a.body, status)
	}
	return a
}

func (a answer) refused(t *testing.T, status int, code string) client.Problem {
	t.Helper()
	problem := decode[client.Problem](t, a.is(t, status).body)
	if problem.Code != code || problem.Status != status || a.header.Get("Content-Type") != "application/problem+json" {
		t.Errorf("got %s %s, want the problem %s", a.header.Get("Content-Type"), a.body, code)
	}
	return problem
}

func decode[T any](t *testing.T, text string) T {
	t.Helper()
	var value T
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %.300s", err, text)
	}
	return value
}

func gzipped(t *testing.T, text string) string {
	t.Helper()
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	try(io.WriteString(w, text)).must(t)
	did(w.Close()).must(t)
	return packed.String()
}

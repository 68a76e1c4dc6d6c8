package scenario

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

// Request is for what the client cannot send, or would hide.
type Request struct {
	Line        string // such as "GET /v1/me"
	Token, Body string
	Header      http.Header
	Peer        string // an address and port
}

type Answer struct {
	Status int
	Header http.Header
	Body   string
}

// Send hands a request straight to the handler, so that it can come from any peer.
func (s Instance) Send(r Request) Answer {
	method, target, _ := strings.Cut(r.Line, " ")
	incoming := httptest.NewRequestWithContext(s.Ctx, method, target, strings.NewReader(r.Body))
	for name, values := range r.Header {
		incoming.Header[http.CanonicalHeaderKey(name)] = values
	}
	if r.Token != "" {
		incoming.Header.Set("Authorization", "Bearer "+r.Token)
	}
	if r.Peer != "" {
		incoming.RemoteAddr = r.Peer
	}
	w := httptest.NewRecorder()
	s.Handler.ServeHTTP(w, incoming)
	return Answer{w.Code, w.Header(), w.Body.String()}
}

func (s Instance) Get(target string) Answer { return s.Send(Request{Line: "GET " + target}) }

func (a Answer) Is(t *testing.T, status int) Answer {
	t.Helper()
	if a.Status != status {
		t.Fatalf("got %d %.300s, want %d", a.Status, a.Body, status)
	}
	return a
}

func (a Answer) Refused(t *testing.T, status int, code string) client.Problem {
	t.Helper()
	problem := Decode[client.Problem](t, a.Is(t, status).Body)
	if problem.Code != code || problem.Status != status || a.Header.Get("Content-Type") != "application/problem+json" {
		t.Errorf("got %s %s, want the problem %s", a.Header.Get("Content-Type"), a.Body, code)
	}
	return problem
}

func Decode[T any](t *testing.T, text string) T {
	t.Helper()
	var value T
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %.300s", err, text)
	}
	return value
}

func Gzipped(t *testing.T, text string) string {
	t.Helper()
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	Try(io.WriteString(w, text)).Must(t)
	Did(w.Close()).Must(t)
	return packed.String()
}

func (s Instance) Post(p Player, body string) Answer {
	return s.Send(Request{Line: "POST /v1/runs", Token: p.Token, Body: body})
}

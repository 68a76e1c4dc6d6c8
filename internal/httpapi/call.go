package httpapi

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"runtime/debug"
	"strconv"
	"time"

	"github.com/go-chi/chi/v5"

	"github.com/snakeproof/snakeproof/internal/ledger"
)

const requestIDHeader = "X-Request-Id"

// call is one request and its answer.
type call struct {
	http.ResponseWriter
	request *http.Request
	id      string
	token   string
	caller  ledger.Caller
	query   query
	memory  share
	// bodyTouched is set once the body is being read.
	bodyTouched bool
	// status is set once the answer has begun.
	status int
}

// serve takes a request through the steps that all routes share.
func (s *server) serve(r route) http.HandlerFunc {
	return func(w http.ResponseWriter, request *http.Request) {
		started := time.Now()
		c := &call{ResponseWriter: w, request: request, id: rand.Text()[:16], token: bearerToken(request), memory: share{budget: s.memory}}
		c.Header().Set(requestIDHeader, c.id)
		c.Header().Set("X-Content-Type-Options", "nosniff")
		c.Header().Set("Cache-Control", "no-store")

		err := s.dispatch(r, c)
		c.memory.release()
		cutShort := err != nil && c.status != 0
		var code string
		if err != nil && !cutShort {
			code = c.refuse(err)
		}
		elapsed := time.Since(started)
		s.metrics.observe(r, c.status, elapsed)
		s.logCall(r, c, code, err, elapsed)
		if cutShort {
			panic(http.ErrAbortHandler) // so that half an answer cannot pass for a whole one
		}
	}
}

func (s *server) dispatch(r route, c *call) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	if !r.versioned() {
		return r.handle(c)
	}
	if err := s.limitAddress(c); err != nil {
		return err
	}
	if err := s.admit(r.who, c); err != nil {
		return err
	}
	if c.query, err = parseQuery(c.request.URL.RawQuery, r.parameters); err == nil {
		err = r.handle(c)
	}
	if err != nil && r.who == submitters {
		return s.blameTokenFirst(c, err)
	}
	return err
}

// logCall names the route's pattern and never the URL, in which a careless client may have put a token.
func (s *server) logCall(r route, c *call, code string, err error, elapsed time.Duration) {
	level := slog.LevelInfo
	switch {
	case code == string(internal):
		level = slog.LevelError
	case c.status >= http.StatusInternalServerError && !errors.Is(err, context.Canceled):
		level = slog.LevelWarn
	case !r.versioned():
		level = slog.LevelDebug
	}
	if !s.config.Log.Enabled(c.context(), level) {
		return
	}
	attrs := append(make([]slog.Attr, 0, 9),
		slog.String("request_id", c.id), slog.String("method", r.method), slog.String("route", r.pattern),
		slog.Int("status", c.status), slog.Int64("micros", elapsed.Microseconds()), slog.String("client", clientAddress(c.request)))
	if c.caller.ID != "" {
		attrs = append(attrs, slog.String(string(c.caller.Role), c.caller.ID))
	}
	if code != "" {
		attrs = append(attrs, slog.String("code", code))
	}
	// The detail of a client's own mistake may quote what it sent.
	if err != nil && (code == "" || c.status >= http.StatusInternalServerError) {
		attrs = append(attrs, slog.String("error", err.Error()))
	}
	s.config.Log.LogAttrs(c.context(), level, "request", attrs...)
}

func (c *call) context() context.Context { return c.request.Context() }

// subject is the id in the route's path.
func (c *call) subject() string { return chi.URLParam(c.request, "id") }

func (c *call) WriteHeader(status int) {
	c.status = status
	c.ResponseWriter.WriteHeader(status)
}

func (c *call) Write(body []byte) (n int, err error) {
	if c.memory.held == 0 {
		return c.ResponseWriter.Write(body)
	}
	err = c.memory.duringTransfer(c.connection().SetWriteDeadline, func() error {
		n, err = c.ResponseWriter.Write(body)
		return err
	})
	return n, err
}

func (c *call) connection() *http.ResponseController {
	return http.NewResponseController(c.ResponseWriter)
}

func (c *call) send(status int, contentType string, body []byte) error {
	c.Header().Set("Content-Type", contentType)
	c.Header().Set("Content-Length", strconv.Itoa(len(body)))
	c.WriteHeader(status)
	_, _ = c.Write(body) // a client that has left needs no answer
	return nil
}

const (
	jsonType = "application/json"
	textType = "text/plain; charset=utf-8"
)

func encode(answer any) ([]byte, error) {
	body, err := json.Marshal(answer)
	return append(body, '\n'), err
}

func (c *call) sendJSON(status int, answer any) error {
	body, err := encode(answer)
	if err != nil {
		return err
	}
	return c.send(status, jsonType, body)
}

// reply answers with the result of a ledger's method: c.reply(s.ledger.Run(ctx, id)).
func (c *call) reply(answer any, err error) error {
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, answer)
}

// replyEmpty answers 204 unless there is an error.
func (c *call) replyEmpty(err error) error {
	if err == nil {
		c.WriteHeader(http.StatusNoContent)
	}
	return err
}

// createdOrOK is the status for something that may have existed already.
func createdOrOK(created bool) int {
	if created {
		return http.StatusCreated
	}
	return http.StatusOK
}

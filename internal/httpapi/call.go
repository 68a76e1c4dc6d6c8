package httpapi

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"runtime/debug"
	"time"

	"github.com/go-chi/chi/v5"

	"github.com/snakeproof/snakeproof/internal/httpapi/limits"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/service"
)

const requestIDHeader = "X-Request-Id"

// call is one request and its answer.
type call struct {
	// Pass applies the request's limits. The answer is written to it.
	*limits.Pass
	service *service.Service
	request *http.Request
	route   route
	id      string
	token   string
	caller  model.Caller
	query   query
	body    []byte
	// status is set once the answer has begun.
	status int
}

// serve takes a request through the steps that all routes share.
func (s *server) serve(r route) http.HandlerFunc {
	return func(w http.ResponseWriter, request *http.Request) {
		started := time.Now()
		c := &call{
			Pass:    s.limiter.Begin(w, request, r.cost, s.isAdmin(request)),
			service: s.Service, request: request, route: r, id: rand.Text()[:16], token: bearerToken(request),
		}
		c.Header().Set(requestIDHeader, c.id)
		c.Header().Set("X-Content-Type-Options", "nosniff")
		c.Header().Set("Cache-Control", "no-store")

		err := c.End(s.dispatch(c))
		cutShort := err != nil && c.status != 0
		var code string
		if err != nil && !cutShort {
			code = c.refuse(err)
		}
		elapsed := time.Since(started)
		s.metrics.observe(r, c.status, elapsed)
		s.logCall(c, code, err, elapsed)
		if cutShort {
			panic(http.ErrAbortHandler) // Half an answer must not pass for a whole one.
		}
	}
}

// dispatch admits the caller, reads the request, waits for its turn, and runs its handler.
func (s *server) dispatch(c *call) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	if c.route.cost.Counted() {
		if err := s.admit(c); model.CodeOf(err) == model.Unauthorized {
			return s.recallForEndedToken(c, err)
		} else if err != nil {
			return err
		}
		if c.query, err = parseQuery(c.request.URL.RawQuery, c.route.parameters); err != nil {
			return err
		}
	}
	if c.body, err = c.Enter(); err != nil {
		return s.blameTokenFirst(c, err)
	}
	return c.route.handle(c)
}

// logCall names the route's pattern and never the URL, in which a careless client may have put a token.
func (s *server) logCall(c *call, code string, err error, elapsed time.Duration) {
	r, level := c.route, slog.LevelInfo
	switch {
	case code == string(internal):
		level = slog.LevelError
	case c.status >= http.StatusInternalServerError && !errors.Is(err, context.Canceled):
		level = slog.LevelWarn
	case !r.cost.Counted(), r.cost == limits.Report && err == nil:
		level = slog.LevelDebug
	}
	if !s.config.Log.Enabled(c.context(), level) {
		return
	}
	attrs := append(make([]slog.Attr, 0, 9),
		slog.String("request_id", c.id), slog.String("method", r.method), slog.String("route", r.pattern),
		slog.Int("status", c.status), slog.Int64("micros", elapsed.Microseconds()),
		slog.String("client", c.Address.String()))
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
	// The logger's own methods would first walk the stack, for a source that is never shown.
	record := slog.NewRecord(time.Now(), level, "request", 0)
	record.AddAttrs(attrs...)
	_ = s.config.Log.Handler().Handle(c.context(), record) // There is nowhere to report a failure.
}

func (c *call) context() context.Context { return c.request.Context() }

// subject is the id in the route's path.
func (c *call) subject() string { return chi.URLParam(c.request, "id") }

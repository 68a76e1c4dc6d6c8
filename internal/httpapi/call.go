package httpapi

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/netip"
	"runtime/debug"
	"time"

	"github.com/go-chi/chi/v5"

	"github.com/snakeproof/snakeproof/internal/httpapi/limits"
	"github.com/snakeproof/snakeproof/internal/model"
)

const requestIDHeader = "X-Request-Id"

// call is one request and its answer.
type call struct {
	http.ResponseWriter
	request *http.Request
	route   route
	id      string
	address netip.Addr
	// network is the address as the limits count it.
	network string
	token   string
	// isAdmin is known even on the routes that otherwise ignore a token.
	isAdmin bool
	caller  model.Caller
	query   query
	// body is set by [call.readSmallBody].
	body   []byte
	memory reservation
	shares *shares
	// writeSlots, if set, are where a write waits in place of the usual ones.
	writeSlots *limits.Slots
	// endTurn gives up the caller's turn at reading or submitting, if they have one.
	endTurn func()
	// bodyTouched is set once the body is being read.
	bodyTouched bool
	// status is set once the answer has begun.
	status int
}

// serve takes a request through the steps that all routes share.
func (s *server) serve(r route) http.HandlerFunc {
	return func(w http.ResponseWriter, request *http.Request) {
		started := time.Now()
		c := &call{
			ResponseWriter: w, request: request, route: r, id: rand.Text()[:16], address: clientAddress(request, s.config.TrustedProxies),
			token: bearerToken(request), shares: &s.shares, endTurn: func() {},
		}
		c.network = networkOf(c.address)
		c.memory = reservation{budget: s.memory, client: c.network}
		c.Header().Set(requestIDHeader, c.id)
		c.Header().Set("X-Content-Type-Options", "nosniff")
		c.Header().Set("Cache-Control", "no-store")

		err := s.dispatch(c)
		c.endTurn()
		c.memory.release()
		if model.CodeOf(err) == model.RateLimited {
			c.delayRefusal()
		}
		cutShort := err != nil && c.status != 0
		var code string
		if err != nil && !cutShort {
			code = c.refuse(err)
		}
		elapsed := time.Since(started)
		s.metrics.observe(r, c.status, elapsed)
		s.logCall(c, code, err, elapsed)
		if cutShort {
			panic(http.ErrAbortHandler) // so that half an answer cannot pass for a whole one
		}
	}
}

func (s *server) dispatch(c *call) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	r := c.route
	if !r.limited() {
		return r.handle(c)
	}
	c.isAdmin = c.token != "" && s.Accounts.IsAdminToken(c.token)
	if err := s.admit(c); model.CodeOf(err) == model.Unauthorized {
		return s.recallForEndedToken(c, err)
	} else if err != nil {
		return err
	}
	if c.isAdmin || c.caller.Moderates() {
		c.memory.client = trusted
	}
	if c.query, err = parseQuery(c.request.URL.RawQuery, r.parameters); err != nil {
		return err
	}
	if r.method == http.MethodGet && s.shares.reads != nil && !c.isAdmin {
		release, err := c.acquireWithinShare(s.shares.reads)
		if err != nil {
			return err
		}
		c.endTurn = release
	}
	return r.handle(c)
}

// logCall names the route's pattern and never the URL, in which a careless client may have put a token.
func (s *server) logCall(c *call, code string, err error, elapsed time.Duration) {
	r, level := c.route, slog.LevelInfo
	switch {
	case code == string(internal):
		level = slog.LevelError
	case c.status >= http.StatusInternalServerError && !errors.Is(err, context.Canceled):
		level = slog.LevelWarn
	case !r.limited(), r.who == reporters && err == nil:
		level = slog.LevelDebug
	}
	if !s.config.Log.Enabled(c.context(), level) {
		return
	}
	attrs := append(make([]slog.Attr, 0, 9),
		slog.String("request_id", c.id), slog.String("method", r.method), slog.String("route", r.pattern),
		slog.Int("status", c.status), slog.Int64("micros", elapsed.Microseconds()), slog.String("client", c.address.String()))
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
	_ = s.config.Log.Handler().Handle(c.context(), record) // there is nowhere to report a failure
}

func (c *call) context() context.Context { return c.request.Context() }

// subject is the id in the route's path.
func (c *call) subject() string { return chi.URLParam(c.request, "id") }

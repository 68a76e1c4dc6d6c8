package httpapi

import (
	"fmt"
	"math"
	"net"
	"net/http"
	"time"

	"github.com/go-chi/chi/v5/middleware"
	"github.com/go-chi/httprate"

	"github.com/snakeproof/snakeproof/internal/ledger"
)

// RateLimits are counted by each instance on its own. Zero is no limit.
type RateLimits struct {
	// PerPlayer bounds the requests in a minute that need one player's token.
	PerPlayer int
	// PerAddress bounds all requests in a minute from one IPv4 address or IPv6 /64.
	PerAddress int
	// Registrations bounds the tokens, new or replaced, that one address gets in an hour.
	Registrations int
}

type limiters struct{ player, address, registration *limiter }

func newLimiters(limits RateLimits) limiters {
	return limiters{
		player:       newLimiter(limits.PerPlayer, time.Minute, "requests a minute for one player"),
		address:      newLimiter(limits.PerAddress, time.Minute, "requests a minute from one address"),
		registration: newLimiter(limits.Registrations, time.Hour, "new tokens an hour for one address"),
	}
}

// limiter is nil when there is no limit.
type limiter struct {
	counts  *httprate.RateLimiter
	limit   int
	refusal error
}

func newLimiter(limit int, window time.Duration, unit string) *limiter {
	if limit == 0 {
		return nil
	}
	return &limiter{
		counts: httprate.NewRateLimiter(limit, window, httprate.WithResponseHeaders(httprate.ResponseHeaders{})),
		limit:  limit,
		refusal: &ledger.Error{
			Code: ledger.RateLimited, RetryAfter: window, Detail: fmt.Sprintf("the limit is %d %s; try again after Retry-After seconds", limit, unit),
		},
	}
}

// count counts a request against a key, unless that would pass the limit.
func (l *limiter) count(c *call, key string) error {
	if l != nil && l.counts.OnLimit(c, c.request, key) {
		return l.refusal
	}
	return nil
}

func (l *limiter) exhausted(key string) bool {
	_, rate, _ := l.counts.Status(key) // counts in memory cannot fail
	return int(math.Round(rate)) >= l.limit
}

// limitAddress does not count the admin, who may be a studio's server acting for all its players.
// An address at its limit is refused all the same, or it could go on guessing at the admin token.
func (s *server) limitAddress(c *call) error {
	limiter := s.limiters.address
	if limiter == nil {
		return nil
	}
	key := addressKey(c.request)
	if c.token != "" && s.ledger.IsAdminToken(c.token) && !limiter.exhausted(key) {
		return nil
	}
	return limiter.count(c, key)
}

// limitPlayer counts by token, which needs no look-up. The counter keeps only a hash of its keys.
func (s *server) limitPlayer(c *call) error {
	return s.limiters.player.count(c, c.token)
}

// limitNewToken covers replaced tokens too, since each token has an allowance of its own.
func (s *server) limitNewToken(c *call) error {
	if c.caller.Moderates() {
		return nil
	}
	return s.limiters.registration.count(c, addressKey(c.request))
}

func addressKey(r *http.Request) string { return httprate.CanonicalizeIP(clientAddress(r)) }

// clientAddress is the peer's own when a trusted proxy names no client.
func clientAddress(r *http.Request) string {
	if address := middleware.GetClientIP(r.Context()); address != "" {
		return address
	}
	host, _, _ := net.SplitHostPort(r.RemoteAddr)
	return host
}

package httpapi

import (
	"fmt"
	"time"

	"github.com/snakeproof/snakeproof/internal/httpapi/limits"
	"github.com/snakeproof/snakeproof/internal/model"
)

// RateLimits are counted by each instance on its own. Zero is no limit.
type RateLimits struct {
	// PerPlayer bounds one player's requests in a minute.
	PerPlayer int
	// PerAddress bounds all requests in a minute from one IPv4 address or IPv6 /64, and with that, their cost.
	PerAddress int
	// Registrations bounds the tokens, new or replaced, that one address gets in an hour.
	Registrations int
}

// minReportsPerMinute is twenty times what one game sends.
const minReportsPerMinute = 600

type limiters struct{ player, reports, address, registration limiter }

func newLimiters(rates RateLimits) limiters {
	l := limiters{
		player:       newLimiter(rates.PerPlayer, time.Minute, "requests a minute for one player"),
		address:      newLimiter(rates.PerAddress, time.Minute, "requests a minute from one address"),
		registration: newLimiter(rates.Registrations, time.Hour, "new tokens an hour for one address"),
	}
	if rates.PerPlayer > 0 {
		l.reports = newLimiter(max(rates.PerPlayer, minReportsPerMinute), time.Minute, "reports of progress a minute for one player")
	}
	return l
}

type limiter struct {
	budget *limits.Budget
	detail string
}

func newLimiter(limit int, period time.Duration, unit string) limiter {
	return limiter{limits.NewBudget(limit, period, limit), fmt.Sprintf("the limit is %d %s; try again after Retry-After seconds", limit, unit)}
}

// count counts a request against a client, unless that would pass the limit.
func (l limiter) count(client string) error {
	if wait := l.budget.Take(client); wait > 0 {
		return &model.Error{Code: model.RateLimited, Detail: l.detail, RetryAfter: wait}
	}
	return nil
}

// limitAddress does not count the admin, who may be a studio's server acting for all its players.
// An address at its limit is refused all the same, or it could go on guessing at the admin token.
func (s *server) limitAddress(c *call) error {
	if c.isAdmin && s.limiters.address.budget.Wait(c.network) == 0 {
		return nil
	}
	return s.limiters.address.count(c.network)
}

func (s *server) limitPlayer(who audience, c *call) error {
	switch {
	case c.caller.Role != model.PlayerRole:
		return nil
	case who == reporters:
		return s.limiters.reports.count(c.caller.ID)
	}
	return s.limiters.player.count(c.caller.ID)
}

// limitNewToken covers registrations and replaced tokens.
func (s *server) limitNewToken(c *call) error {
	if c.caller.Moderates() {
		return nil
	}
	return s.limiters.registration.count(c.network)
}

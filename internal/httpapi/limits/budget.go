package limits

import (
	"fmt"
	"math"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/snakeproof/snakeproof/internal/model"
)

// maxClients bounds a budget's memory. The client who has been quiet the longest is forgotten.
const maxClients = 100_000

// budget is a token bucket for each client. A nil budget is unlimited. It is safe for concurrent use.
type budget struct {
	refill  rate.Limit
	burst   int
	buckets *lru.Cache[string, *rate.Limiter]
}

// newBudget allows each client a number of units in each period, and up to burst of them at once.
// It returns nil for no units.
func newBudget(units int, period time.Duration, burst int) *budget {
	if units == 0 {
		return nil
	}
	buckets, _ := lru.New[string, *rate.Limiter](maxClients) // It fails only on a size of zero.
	return &budget{rate.Limit(float64(units) / period.Seconds()), burst, buckets}
}

func (b *budget) bucket(client string) *rate.Limiter {
	if bucket, ok := b.buckets.Get(client); ok {
		return bucket
	}
	fresh := rate.NewLimiter(b.refill, b.burst)
	if raced, ok, _ := b.buckets.PeekOrAdd(client, fresh); ok {
		return raced
	}
	return fresh
}

// wait returns how long it is until the client has a unit. It is 0 if they have one now.
func (b *budget) wait(client string) time.Duration {
	if b == nil {
		return 0
	}
	lacking := max(0, 1-b.bucket(client).Tokens())
	return time.Duration(math.Ceil(lacking / float64(b.refill) * float64(time.Second)))
}

// take spends one unit, or else returns how long it is until the client has one.
func (b *budget) take(client string) time.Duration {
	if b == nil || b.bucket(client).Allow() {
		return 0
	}
	return max(1, b.wait(client))
}

// charge spends units on work that is already done, even if that leaves the client in debt.
func (b *budget) charge(client string, units int) {
	if b == nil {
		return
	}
	for bucket, now := b.bucket(client), time.Now(); units > 0; units -= b.burst {
		bucket.ReserveN(now, min(units, b.burst))
	}
}

// allowance is a budget that a client may use all at once, and past which it is refused.
type allowance struct {
	*budget
	detail string
}

// newAllowance allows limit units in each period. A refusal gives the limit in multiples of scale, called unit.
func newAllowance(limit int, period time.Duration, scale int, unit string) allowance {
	detail := fmt.Sprintf("the limit is %d %s; try again after Retry-After seconds", limit/scale, unit)
	return allowance{newBudget(limit, period, limit), detail}
}

// take spends one unit, or refuses.
func (a allowance) take(client string) error { return a.refuse(a.budget.take(client)) }

// check refuses a client that has nothing left.
func (a allowance) check(client string) error { return a.refuse(a.wait(client)) }

func (a allowance) refuse(wait time.Duration) error {
	if wait == 0 {
		return nil
	}
	return &model.Error{Code: model.RateLimited, Detail: a.detail, RetryAfter: wait}
}

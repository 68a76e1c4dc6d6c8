// Package limits divides the service's capacity among its clients, so that the one who overloads
// it is the one who waits. A client is any text, such as an address or a player's id.
package limits

import (
	"math"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"
)

// maxClients bounds a budget's memory. The client who has been quiet the longest is forgotten.
const maxClients = 100_000

// Budget is a token bucket for each client. A nil Budget is unlimited. It is safe for concurrent use.
type Budget struct {
	refill  rate.Limit
	burst   int
	buckets *lru.Cache[string, *rate.Limiter]
}

// NewBudget allows each client a number of units in each period, and up to burst of them at once. It returns nil for no units.
func NewBudget(units int, period time.Duration, burst int) *Budget {
	if units == 0 {
		return nil
	}
	buckets, _ := lru.New[string, *rate.Limiter](maxClients) // it fails only on a size of zero
	return &Budget{rate.Limit(float64(units) / period.Seconds()), burst, buckets}
}

func (b *Budget) bucket(client string) *rate.Limiter {
	if bucket, ok := b.buckets.Get(client); ok {
		return bucket
	}
	fresh := rate.NewLimiter(b.refill, b.burst)
	if raced, ok, _ := b.buckets.PeekOrAdd(client, fresh); ok {
		return raced
	}
	return fresh
}

// Wait returns how long it is until the client has a unit. It is 0 if they have one now.
func (b *Budget) Wait(client string) time.Duration {
	if b == nil {
		return 0
	}
	lacking := max(0, 1-b.bucket(client).Tokens())
	return time.Duration(math.Ceil(lacking / float64(b.refill) * float64(time.Second)))
}

// Take spends one unit, or else returns how long it is until the client has one.
func (b *Budget) Take(client string) time.Duration {
	if b == nil || b.bucket(client).Allow() {
		return 0
	}
	return max(1, b.Wait(client))
}

// Charge spends units on work that is already done, even if that leaves the client in debt.
func (b *Budget) Charge(client string, units int) {
	if b == nil {
		return
	}
	for bucket, now := b.bucket(client), time.Now(); units > 0; units -= b.burst {
		bucket.ReserveN(now, min(units, b.burst))
	}
}

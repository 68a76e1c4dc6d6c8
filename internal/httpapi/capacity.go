package httpapi

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/snakeproof/snakeproof/internal/ledger"
)

var errBusy = ledger.Refuse(ledger.Unavailable, "the service is busy with other replays; try again shortly")

// simulations holds a place for each replay that is being read or simulated.
type simulations chan struct{}

// simulationWait bounds the queue by time, so that it absorbs a burst but cannot grow under overload.
const simulationWait = 500 * time.Millisecond

// do runs work when a place is free.
func (places simulations) do(ctx context.Context, work func() error) error {
	select {
	case places <- struct{}{}:
	default:
		select {
		case places <- struct{}{}:
		case <-time.After(simulationWait):
			return errBusy
		case <-ctx.Done():
			return errBusy
		}
	}
	defer func() { <-places }()
	return work()
}

const (
	// freeBytes of each request are not counted, so that large ones can never crowd out ordinary ones.
	freeBytes = 64 << 10
	// largestAtOnce is how many replays of the largest size fit the budget.
	largestAtOnce = 8
)

// budget bounds the memory of all the large replays in flight.
type budget struct {
	limit int64
	used  atomic.Int64
}

func newBudget(largestReplay int) *budget {
	return &budget{limit: largestAtOnce * int64(largestReplay)}
}

// share is one request's part of a budget.
type share struct {
	budget *budget
	held   int64
}

// growTo makes the share at least size bytes, or refuses at once.
func (s *share) growTo(size int) error {
	more := int64(size) - freeBytes - s.held
	if more <= 0 {
		return nil
	}
	if s.budget.used.Add(more) > s.budget.limit {
		s.budget.used.Add(-more)
		return errBusy
	}
	s.held += more
	return nil
}

func (s *share) release() {
	if s.held > 0 {
		s.budget.used.Add(-s.held)
		s.held = 0
	}
}

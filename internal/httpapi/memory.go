package httpapi

import (
	"sync"
	"time"
)

const (
	// freeBytes of each request are not counted, so that large ones can never crowd out ordinary ones.
	freeBytes = 64 << 10
	// largestAtOnce is how many replays of the largest size fit the budget.
	largestAtOnce = 8
	// slowTransfer is how long a client may keep memory waiting on its connection while others lack it.
	slowTransfer = 2 * time.Second
)

// memoryBudget bounds the memory of all the large replays in flight.
type memoryBudget struct {
	limit int

	mu        sync.Mutex
	used      int
	transfers map[*reservation]transfer
}

// transfer is a reservation's wait for its client. abort makes the wait fail at once.
type transfer struct {
	since time.Time
	abort func(time.Time) error
}

func newMemoryBudget(largestReplay int) *memoryBudget {
	return &memoryBudget{limit: largestAtOnce * largestReplay, transfers: map[*reservation]transfer{}}
}

func (b *memoryBudget) usedRatio() float64 {
	b.mu.Lock()
	defer b.mu.Unlock()
	return float64(b.used) / float64(b.limit)
}

// reservation is one request's part of a budget.
type reservation struct {
	budget *memoryBudget
	held   int
}

// growTo makes the reservation at least size bytes, or refuses at once. A refusal also cuts off
// the slow clients that hold memory, so that there is room for the retry.
func (r *reservation) growTo(size int) error {
	more := size - freeBytes - r.held
	if more <= 0 {
		return nil
	}
	b := r.budget
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.used+more <= b.limit {
		b.used, r.held = b.used+more, r.held+more
		return nil
	}
	now := time.Now()
	for holder, t := range b.transfers {
		if holder.held > 0 && now.Sub(t.since) > slowTransfer {
			_ = t.abort(now) // not every writer has a connection
			delete(b.transfers, holder)
		}
	}
	return errBusy
}

// duringTransfer runs move, which waits on the client, and lets the budget cut it off by setting its deadline.
func (r *reservation) duringTransfer(setDeadline func(time.Time) error, move func() error) error {
	b := r.budget
	b.mu.Lock()
	b.transfers[r] = transfer{time.Now(), setDeadline}
	b.mu.Unlock()

	err := move()

	b.mu.Lock()
	defer b.mu.Unlock()
	if _, spared := b.transfers[r]; !spared {
		return errBusy
	}
	delete(b.transfers, r)
	return err
}

func (r *reservation) release() {
	if r.held == 0 {
		return
	}
	r.budget.mu.Lock()
	defer r.budget.mu.Unlock()
	r.budget.used, r.held = r.budget.used-r.held, 0
}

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

// budget bounds the memory of all the large replays in flight.
type budget struct {
	limit int

	mu        sync.Mutex
	used      int
	transfers map[*share]transfer
}

// transfer is a share's wait for its client. abort makes the wait fail at once.
type transfer struct {
	since time.Time
	abort func(time.Time) error
}

func newBudget(largestReplay int) *budget {
	return &budget{limit: largestAtOnce * largestReplay, transfers: map[*share]transfer{}}
}

func (b *budget) usedRatio() float64 {
	b.mu.Lock()
	defer b.mu.Unlock()
	return float64(b.used) / float64(b.limit)
}

// share is one request's part of a budget.
type share struct {
	budget *budget
	held   int
}

// growTo makes the share at least size bytes, or refuses at once. A refusal also cuts off
// the slow clients that hold memory, so that there is room for the retry.
func (s *share) growTo(size int) error {
	more := size - freeBytes - s.held
	if more <= 0 {
		return nil
	}
	b := s.budget
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.used+more <= b.limit {
		b.used, s.held = b.used+more, s.held+more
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
func (s *share) duringTransfer(setDeadline func(time.Time) error, move func() error) error {
	b := s.budget
	b.mu.Lock()
	b.transfers[s] = transfer{time.Now(), setDeadline}
	b.mu.Unlock()

	err := move()

	b.mu.Lock()
	defer b.mu.Unlock()
	if _, spared := b.transfers[s]; !spared {
		return errBusy
	}
	delete(b.transfers, s)
	return err
}

func (s *share) release() {
	if s.held == 0 {
		return
	}
	s.budget.mu.Lock()
	defer s.budget.mu.Unlock()
	s.budget.used, s.held = s.budget.used-s.held, 0
}

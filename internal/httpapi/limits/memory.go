package limits

import (
	"cmp"
	"math"
	"sync"
	"time"
)

// DefaultLargestReplay is the size of the largest replay that the service takes, unless configured.
const DefaultLargestReplay = 4 << 20

const (
	// freeBytes of each request are not counted, so that large ones can never crowd out ordinary ones.
	freeBytes = 64 << 10
	// largestAtOnce is how many replays of the largest size fit the budget.
	largestAtOnce = 8
	// largestForOneClient is how many of those one address may hold, when there are rate limits.
	largestForOneClient = 4
	// slowTransfer is how long a client may keep memory waiting on its connection while others lack it.
	slowTransfer = 2 * time.Second
)

// memory bounds the memory of all the large replays in flight.
type memory struct {
	limit, share int

	mu        sync.Mutex
	used      int
	byClient  map[string]int
	transfers map[*reservation]transfer
}

// transfer is a reservation's wait for its client. abort makes the wait fail at once.
type transfer struct {
	since time.Time
	abort func(time.Time) error
}

func newMemory(config Config) *memory {
	largest := max(config.LargestReplay, DefaultLargestReplay)
	return &memory{
		limit:     largestAtOnce * largest,
		share:     cmp.Or(config.share(largestForOneClient)*largest, math.MaxInt),
		byClient:  map[string]int{},
		transfers: map[*reservation]transfer{},
	}
}

func (b *memory) usedRatio() float64 {
	b.mu.Lock()
	defer b.mu.Unlock()
	return float64(b.used) / float64(b.limit)
}

// trusted is the client of a reservation that has no share.
const trusted = ""

// reservation is one request's part of a budget.
type reservation struct {
	memory *memory
	client string
	held   int
}

// growTo makes the reservation at least size bytes, or refuses at once. A refusal also cuts off
// the slow transfers that are in its way, so that there is room for the retry.
func (r *reservation) growTo(size int) error {
	more := size - freeBytes - r.held
	if more <= 0 {
		return nil
	}
	b := r.memory
	b.mu.Lock()
	defer b.mu.Unlock()
	// A request on its own may pass the share, or a replay from before the operator lowered the limit
	// could never be read.
	own := b.byClient[r.client]
	overShare := r.client != trusted && own > r.held && own+more > b.share
	if !overShare && b.used+more <= b.limit {
		r.add(more)
		return nil
	}
	now := time.Now()
	for holder, t := range b.transfers {
		if holder.held > 0 && now.Sub(t.since) > slowTransfer && (!overShare || holder.client == r.client) {
			_ = t.abort(now) // Not every writer has a connection.
			delete(b.transfers, holder)
		}
	}
	if overShare {
		return errOverShare
	}
	return errBusy
}

// duringTransfer runs move, which waits on the client, and lets the budget cut it off by setting its deadline.
func (r *reservation) duringTransfer(setDeadline func(time.Time) error, move func() error) error {
	b := r.memory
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
	r.memory.mu.Lock()
	defer r.memory.mu.Unlock()
	r.add(-r.held)
}

// add needs the budget's lock.
func (r *reservation) add(bytes int) {
	b := r.memory
	b.used, r.held = b.used+bytes, r.held+bytes
	if b.byClient[r.client] += bytes; b.byClient[r.client] == 0 {
		delete(b.byClient, r.client)
	}
}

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
	// largestAtOnce is how many replays of the largest size fit in memory.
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

func (m *memory) usedRatio() float64 {
	m.mu.Lock()
	defer m.mu.Unlock()
	return float64(m.used) / float64(m.limit)
}

// trusted is the client of a reservation that has no share.
const trusted = ""

// reservation is one request's part of the memory.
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
	m := r.memory
	m.mu.Lock()
	defer m.mu.Unlock()
	// A request on its own may pass the share, or a replay from before the operator lowered the limit
	// could never be read.
	own := m.byClient[r.client]
	overShare := r.client != trusted && own > r.held && own+more > m.share
	if !overShare && m.used+more <= m.limit {
		r.add(more)
		return nil
	}
	now := time.Now()
	for holder, t := range m.transfers {
		if holder.held > 0 && now.Sub(t.since) > slowTransfer && (!overShare || holder.client == r.client) {
			_ = t.abort(now) // Not every writer has a connection.
			delete(m.transfers, holder)
		}
	}
	if overShare {
		return errOverShare
	}
	return errBusy
}

// duringTransfer runs move, which waits on the client, and lets others cut it off by setting its deadline.
func (r *reservation) duringTransfer(setDeadline func(time.Time) error, move func() error) error {
	m := r.memory
	m.mu.Lock()
	m.transfers[r] = transfer{time.Now(), setDeadline}
	m.mu.Unlock()

	err := move()

	m.mu.Lock()
	defer m.mu.Unlock()
	if _, spared := m.transfers[r]; !spared {
		return errBusy
	}
	delete(m.transfers, r)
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

// add needs the memory's lock.
func (r *reservation) add(bytes int) {
	m := r.memory
	m.used, r.held = m.used+bytes, r.held+bytes
	if m.byClient[r.client] += bytes; m.byClient[r.client] == 0 {
		delete(m.byClient, r.client)
	}
}

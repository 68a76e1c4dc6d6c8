package limits

import (
	"context"
	"errors"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
)

// The reasons for getting no slot.
var (
	// ErrOwnLoad means that the client's own earlier work kept it waiting.
	ErrOwnLoad = errors.New("the client has too much work in progress")
	// ErrBusy means that other clients did, or that no work is moving.
	ErrBusy = errors.New("all slots are taken")
)

// Slots bounds how much of one kind of work is done at once, in all and for each client.
//
// A client's work first queues behind its own, and only its share joins the common queue. So the
// wait of others does not grow with what one client sends. Slots is safe for concurrent use.
type Slots struct {
	common   *semaphore.Weighted
	share    int64
	patience time.Duration

	mu      sync.Mutex
	clients map[string]*clientQueue
	inUse   int
}

type clientQueue struct {
	*semaphore.Weighted
	// users counts the work that holds a place in it or waits for one.
	users int
	// finished counts the work that has ended.
	finished int
}

// NewSlots returns total slots, of which one client may have share. Work waits for at most patience.
func NewSlots(total, share int, patience time.Duration) *Slots {
	return &Slots{common: semaphore.NewWeighted(int64(total)), share: int64(share), patience: patience, clients: map[string]*clientQueue{}}
}

// Acquire waits for a slot. release may be called more than once.
func (s *Slots) Acquire(ctx context.Context, client string) (release func(), err error) {
	own, finishedBefore := s.join(client)
	if !s.wait(ctx, own.Weighted) {
		// If none of its work has ended meanwhile, something else is holding that up, such as a frozen database.
		if s.leave(client, 0) == finishedBefore {
			return nil, ErrBusy
		}
		return nil, ErrOwnLoad
	}
	if !s.wait(ctx, s.common) {
		own.Release(1)
		s.leave(client, 0)
		return nil, ErrBusy
	}
	s.mu.Lock()
	s.inUse++
	s.mu.Unlock()
	return sync.OnceFunc(func() {
		s.common.Release(1)
		own.Release(1)
		s.leave(client, 1)
	}), nil
}

// InUse returns the number of slots that are taken.
func (s *Slots) InUse() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.inUse
}

func (s *Slots) wait(ctx context.Context, queue *semaphore.Weighted) bool {
	if queue.TryAcquire(1) {
		return true
	}
	ctx, cancel := context.WithTimeout(ctx, s.patience)
	defer cancel()
	return queue.Acquire(ctx, 1) == nil
}

func (s *Slots) join(client string) (own *clientQueue, finished int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	own = s.clients[client]
	if own == nil {
		own = &clientQueue{Weighted: semaphore.NewWeighted(s.share)}
		s.clients[client] = own
	}
	own.users++
	return own, own.finished
}

func (s *Slots) leave(client string, freed int) (finished int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	own := s.clients[client]
	s.inUse, own.finished = s.inUse-freed, own.finished+freed
	if own.users--; own.users == 0 {
		delete(s.clients, client)
	}
	return own.finished
}

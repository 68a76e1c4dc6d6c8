package limits

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
)

// place names a queue. It has no client if it is the one that all clients share.
type place struct {
	class     Class
	computing bool
	client    string
}

// queues keeps a queue for each place while it is in use. The zero value is ready.
type queues struct {
	mu   sync.Mutex
	open map[place]*queue
}

type queue struct {
	*semaphore.Weighted
	// members counts those who wait or are in progress, running those in progress, and finished those who were.
	members, running, finished int
}

// enter waits for a client's turn. Its work first queues behind its own, and only its share joins the common queue,
// so the wait of others does not grow with what one client sends. leave may be called more than once.
func (qs *queues) enter(ctx context.Context, at place, b bound, patience time.Duration) (leave func(), err error) {
	leaveOwn, moving := qs.wait(ctx, at, b.each, patience)
	if leaveOwn == nil && moving {
		return nil, errOverShare
	} else if leaveOwn == nil {
		return nil, errBusy // Something else holds its work up, such as a frozen database.
	}
	at.client = ""
	leaveCommon, _ := qs.wait(ctx, at, b.all, patience)
	if leaveCommon == nil {
		leaveOwn()
		return nil, errBusy
	}
	return sync.OnceFunc(func() {
		leaveCommon()
		leaveOwn()
	}), nil
}

// wait joins one queue. If its turn does not come, leave is nil, and moving says whether any work ended meanwhile.
func (qs *queues) wait(ctx context.Context, at place, size int, patience time.Duration) (leave func(), moving bool) {
	if size == 0 {
		return func() {}, true
	}
	var finishedBefore int
	q := qs.update(at, size, func(q *queue) { q.members, finishedBefore = q.members+1, q.finished })
	if !q.TryAcquire(1) {
		ctx, cancel := context.WithTimeout(ctx, patience)
		defer cancel()
		if q.Acquire(ctx, 1) != nil {
			qs.update(at, size, func(q *queue) { q.members, moving = q.members-1, q.finished > finishedBefore })
			return nil, moving
		}
	}
	qs.update(at, size, func(q *queue) { q.running++ })
	return func() {
		q.Release(1)
		qs.update(at, size, func(q *queue) { q.members, q.running, q.finished = q.members-1, q.running-1, q.finished+1 })
	}, true
}

// update changes a queue under the lock. It makes the queue if there is none, and forgets one that is left empty.
func (qs *queues) update(at place, size int, change func(*queue)) *queue {
	qs.mu.Lock()
	defer qs.mu.Unlock()
	if qs.open == nil {
		qs.open = map[place]*queue{}
	}
	q := qs.open[at]
	if q == nil {
		q = &queue{Weighted: semaphore.NewWeighted(int64(size))}
		qs.open[at] = q
	}
	if change(q); q.members == 0 {
		delete(qs.open, at)
	}
	return q
}

func (qs *queues) inProgress(at place) (running int) {
	qs.update(at, 0, func(q *queue) { running = q.running })
	return running
}

package intake

import (
	"slices"
	"sync"
	"time"

	"github.com/snakeproof/snakeproof/internal/model"
)

const (
	maxWaiting          = 4096
	maxWaitingForPlayer = 1024

	maxBatch      = 128
	maxBatchBytes = 1 << 20

	// After a batch of busyBatch or more, the next waits up to maxLinger to fill.
	busyBatch = 12
	maxLinger = 8 * time.Millisecond
)

// queue gathers concurrent submissions into batches, which grow with the load. On a quiet
// service a submission is committed at once.
type queue struct {
	// start runs a function in a new goroutine.
	start  func(func())
	commit func([]*Submission)

	mu       sync.Mutex
	waiting  []*Submission
	byPlayer map[int64]int
	draining bool
	// filled is closed, and forgotten, when expected submissions are waiting.
	expected int
	filled   chan struct{}
}

func (q *queue) add(s *Submission) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	player := s.record.Player.Seq
	switch {
	case q.byPlayer[player] >= maxWaitingForPlayer:
		return model.Refuse(model.RateLimited, "too many of this player's runs are waiting; try again shortly")
	case len(q.waiting) >= maxWaiting:
		return model.Refuse(model.Unavailable, "too many submissions are waiting; try again shortly")
	case q.byPlayer == nil:
		q.byPlayer = map[int64]int{}
	}
	q.waiting = append(q.waiting, s)
	q.byPlayer[player]++
	if q.filled != nil && len(q.waiting) >= q.expected {
		close(q.filled)
		q.filled = nil
	}
	if !q.draining {
		q.draining = true
		q.start(q.drain)
	}
	return nil
}

func (q *queue) drain() {
	for batch := q.next(); len(batch) > 0; batch = q.next() {
		began := time.Now()
		q.commit(batch)
		filled := q.expectReturnOf(len(batch))
		for _, s := range batch {
			close(s.done)
		}
		if len(batch) >= busyBatch {
			select {
			case <-filled:
			case <-time.After(min(time.Since(began), maxLinger)):
			}
		}
	}
}

// expectReturnOf returns a channel that is closed once n more submissions are waiting. Busy clients send their
// next run when answered. Unless the queue waits a moment for them, they settle into two half batches that
// take turns, which costs twice the statements and commits.
func (q *queue) expectReturnOf(n int) <-chan struct{} {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.expected, q.filled = max(len(q.waiting)+1, min(len(q.waiting)+n, maxBatch)), make(chan struct{})
	return q.filled
}

// next takes a batch, and ends the draining if there is none.
//
// Each player's first submission comes before anyone's second, so a player with many delays only their own. A
// retry, a repeat and a ticket's second use are all by one player on one game, and must see the run before them
// stored. So of those, one goes now and the rest later, in order.
func (q *queue) next() (batch []*Submission) {
	type playerOnGame struct {
		player int64
		game   uint32
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	players, games, size := map[int64]bool{}, map[playerOnGame]bool{}, 0
	for _, firstsOnly := range []bool{true, false} {
		q.waiting = slices.DeleteFunc(q.waiting, func(s *Submission) bool {
			key := playerOnGame{s.record.Player.Seq, s.record.Game}
			if !isClosed(s.abandoned) {
				if len(batch) == maxBatch || size >= maxBatchBytes || games[key] || (firstsOnly && players[key.player]) {
					return false
				}
				players[key.player], games[key] = true, true
				batch, size = append(batch, s), size+len(s.record.Canonical)
			}
			if q.byPlayer[key.player]--; q.byPlayer[key.player] == 0 {
				delete(q.byPlayer, key.player)
			}
			return true
		})
	}
	q.draining = len(batch) > 0
	return batch
}

func isClosed(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}

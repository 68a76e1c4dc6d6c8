package intake

import (
	"slices"
	"sync"

	"github.com/snakeproof/snakeproof/internal/model"
)

const (
	maxWaiting          = 4096
	maxWaitingForPlayer = 1024

	maxBatch      = 256
	maxBatchBytes = 1 << 20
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
	if !q.draining {
		q.draining = true
		q.start(q.drain)
	}
	return nil
}

func (q *queue) drain() {
	for batch := q.next(); len(batch) > 0; batch = q.next() {
		q.commit(batch)
		for _, s := range batch {
			close(s.done)
		}
	}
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
			if s.abandoned() == nil {
				if len(batch) == maxBatch || size >= maxBatchBytes || games[key] || (firstsOnly && players[key.player]) {
					return false
				}
				players[key.player], games[key] = true, true
				batch, size = append(batch, s), size+len(s.record.Packed)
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

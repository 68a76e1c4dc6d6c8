package ledger

import (
	"crypto/sha256"
	"sync"
	"time"
)

const (
	maxWaiting    = 4096
	maxBatch      = 256
	maxBatchBytes = 4 << 20
	// With a crowd of submissions in flight, a batch waits up to maxLinger to fill.
	crowd     = 8
	maxLinger = 5 * time.Millisecond
)

// intake gathers concurrent submissions into batches, which grow with the load. On a quiet
// service a submission is committed at once.
type intake struct {
	queue    chan *submission
	stopping chan struct{}
	stop     func()
}

func startIntake(commit func([]*submission)) *intake {
	in := &intake{queue: make(chan *submission, maxWaiting), stopping: make(chan struct{})}
	var running sync.WaitGroup
	running.Go(func() { in.run(commit) })
	in.stop = sync.OnceFunc(func() {
		close(in.stopping)
		running.Wait()
	})
	return in
}

// add queues a submission, unless the queue is full.
func (in *intake) add(s *submission) bool {
	select {
	case in.queue <- s:
		return true
	default:
		return false
	}
}

func (in *intake) run(commit func([]*submission)) {
	var waiting []*submission
	for !closed(in.stopping) {
		if len(waiting) == 0 {
			select {
			case s := <-in.queue:
				waiting = append(waiting, s)
			case <-in.stopping:
				return
			}
		}
		for len(waiting) < maxBatch && len(in.queue) > 0 {
			waiting = append(waiting, <-in.queue)
		}
		var batch []*submission
		if batch, waiting = nextBatch(waiting); len(batch) == 0 {
			continue
		}
		started := time.Now()
		commit(batch)
		inFlight := len(batch) + len(waiting) + len(in.queue)
		for _, s := range batch {
			close(s.done)
		}
		if inFlight >= crowd {
			waiting = in.linger(waiting, min(inFlight, maxBatch), min(time.Since(started), maxLinger))
		}
	}
}

// linger waits a moment for as many submissions as were just in flight. Busy clients send their
// next run when answered, and without this they settle into two half batches that take turns,
// which costs nearly twice the commits.
func (in *intake) linger(waiting []*submission, expected int, patience time.Duration) []*submission {
	for enough := time.After(patience); len(waiting) < expected; {
		select {
		case s := <-in.queue:
			waiting = append(waiting, s)
		case <-enough:
			return waiting
		}
	}
	return waiting
}

// nextBatch picks submissions that cannot bear on one another, so that each can be judged by
// what is already stored. Retries, repeats and tickets all concern one player on one game, and
// copies share a stretch; of such a group, one goes now and the rest later, in order.
func nextBatch(waiting []*submission) (batch, later []*submission) {
	type playerOnGame struct {
		tokenHash [sha256.Size]byte
		game      uint32
	}
	games, stretches := make(map[playerOnGame]bool, len(waiting)), map[int64]bool{}
	size := 0
	for _, s := range waiting {
		if closed(s.abandoned) {
			continue
		}
		game := playerOnGame{s.tokenHash, s.game}
		wait := games[game] || size >= maxBatchBytes
		for _, stretch := range s.stretches {
			wait = wait || stretches[stretch.Hash]
		}
		games[game] = true
		for _, stretch := range s.stretches {
			stretches[stretch.Hash] = true
		}
		if wait {
			later = append(later, s)
		} else {
			batch, size = append(batch, s), size+s.Size()
		}
	}
	return batch, later
}

func closed(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}

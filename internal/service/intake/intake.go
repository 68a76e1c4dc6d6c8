// Package intake takes a replay from its simulation to a durable, ranked run.
//
// Submissions that wait at the same time are committed as one batch. Each board has its own queues and
// its own lock, so that no board waits for another, and rejected attempts wait for no board.
package intake

import (
	"context"
	"sync"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/fairplay"
	"github.com/snakeproof/snakeproof/internal/fairplay/tickets"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
)

// Intake is safe for concurrent use.
type Intake struct {
	db     *store.DB
	dealer *tickets.Dealer
	rules  fairplay.Rules

	mu         sync.Mutex
	queues     map[queueKey]*queue
	committing sync.WaitGroup
	batchSizes prometheus.Histogram
}

// queueKey sorts submissions by what they must wait for. Long replays take a while to write, so they keep apart.
type queueKey struct {
	board          engine.Board
	rejected, long bool
}

// New returns an intake with no submission waiting.
func New(db *store.DB, dealer *tickets.Dealer, rules fairplay.Rules, metrics prometheus.Registerer) *Intake {
	in := &Intake{db: db, dealer: dealer, rules: rules, queues: map[queueKey]*queue{}}
	in.batchSizes = promauto.With(metrics).NewHistogram(prometheus.HistogramOpts{
		Name: "batch_size", Help: "Submissions committed together.", Buckets: prometheus.ExponentialBuckets(1, 2, 9),
	})
	return in
}

// Wait returns once no batch is in progress.
func (in *Intake) Wait() { in.committing.Wait() }

// Submit stores a simulated replay, if token is still its player's, and returns once that is durable.
func (in *Intake) Submit(ctx context.Context, token string, s *Submission) (Result, error) {
	return in.submit(ctx, accounts.HashToken(token), s)
}

func (in *Intake) submit(ctx context.Context, token accounts.TokenHash, s *Submission) (Result, error) {
	ctx, cancel := context.WithTimeout(ctx, store.Timeout)
	defer cancel()
	s.token, s.abandoned, s.done = token, ctx.Err, make(chan struct{})
	key := queueKey{s.record.Board, s.record.Status == model.Rejected, s.record.IsLong()}
	if err := in.queue(key).add(s); err != nil {
		return Result{}, err
	}
	select {
	case <-s.done:
		return s.result, s.err
	case <-ctx.Done():
		return Result{}, store.Unavailable(ctx.Err())
	}
}

// queue makes a queue when it is first needed.
func (in *Intake) queue(key queueKey) *queue {
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.queues[key] == nil {
		in.queues[key] = &queue{start: in.committing.Go, commit: func(batch []*Submission) { in.commit(key, batch) }}
	}
	return in.queues[key]
}

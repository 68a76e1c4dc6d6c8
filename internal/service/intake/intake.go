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
	"github.com/snakeproof/snakeproof/internal/store/runs"
)

// Intake is safe for concurrent use.
type Intake struct {
	db     *store.DB
	dealer *tickets.Dealer
	rules  fairplay.Rules

	queues     map[queueKey]*queue
	committing sync.WaitGroup
	batchSizes prometheus.Histogram
}

// queueKey sorts submissions by what they must wait for. Long replays take a while to write, so they keep apart.
type queueKey struct {
	board          engine.Board
	rejected, long bool
}

// New returns an intake for the dealer's boards.
func New(db *store.DB, dealer *tickets.Dealer, rules fairplay.Rules, metrics prometheus.Registerer) *Intake {
	in := &Intake{db: db, dealer: dealer, rules: rules, queues: map[queueKey]*queue{}}
	in.batchSizes = promauto.With(metrics).NewHistogram(prometheus.HistogramOpts{
		Name: "batch_size", Help: "Submissions committed together.", Buckets: prometheus.ExponentialBuckets(1, 2, 9),
	})
	for _, board := range dealer.Boards {
		for _, key := range []queueKey{{board, false, false}, {board, false, true}, {board, true, false}, {board, true, true}} {
			in.queues[key] = &queue{start: in.committing.Go, commit: func(batch []*submission) { in.commit(key, batch) }}
		}
	}
	return in
}

// Wait returns once no batch is in progress.
func (in *Intake) Wait() { in.committing.Wait() }

// Result is the answer to a submission.
type Result struct {
	// Run has its history. A rejected attempt is stored too, and has that status.
	Run *model.Run
	// Created is false if the player had sent the replay before.
	Created bool
	// Rank is the player's all-time rank on the board, or 0. PersonalBest is true if this run holds it.
	Rank         int
	PersonalBest bool
}

// submission is an attempt on its way into the database.
type submission struct {
	*Attempt
	token accounts.TokenHash

	abandoned <-chan struct{}
	done      chan struct{}
	result    Result
	err       error
}

// Submit stores an attempt, if token is still its player's, and returns once that is durable.
func (in *Intake) Submit(ctx context.Context, token string, a *Attempt) (Result, error) {
	ctx, cancel := context.WithTimeout(ctx, store.Timeout)
	defer cancel()
	s := &submission{Attempt: a, token: accounts.HashToken(token), abandoned: ctx.Done(), done: make(chan struct{})}
	if err := in.queues[queueKey{a.record.Board, a.record.Status == model.Rejected, runs.IsLong(a.record.Canonical)}].add(s); err != nil {
		return Result{}, err
	}
	select {
	case <-s.done:
		return s.result, s.err
	case <-ctx.Done():
		return Result{}, store.Unavailable(ctx.Err())
	}
}

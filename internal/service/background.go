package service

import (
	"context"
	"slices"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/service/reconcile"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
	"github.com/snakeproof/snakeproof/internal/store/idempotency"
	"github.com/snakeproof/snakeproof/internal/store/journal"
	"github.com/snakeproof/snakeproof/internal/store/runs"
	"github.com/snakeproof/snakeproof/internal/x/xtime"
)

// rowsPerStep keeps each transaction of a task short.
const rowsPerStep = 500

// task is work that every instance does now and again. Instances may do the same task at once.
type task struct {
	name  string
	every time.Duration
	// step does a bounded part of the work, and reports whether more is waiting.
	step func(context.Context) (more bool, err error)
}

func (s *Service) tasks() []task {
	return slices.Concat(s.publicLogTasks(), s.webhookTasks(), s.competitionTasks(), []task{
		{"stalled_transactions", time.Second, s.endStalledTransactions},
		{"replica", 500 * time.Millisecond, func(ctx context.Context) (bool, error) {
			return false, s.DB.WatchReplica(ctx)
		}},
		{"jobs", time.Second, s.Moderation.Resume},
		{"journal", 250 * time.Millisecond, func(ctx context.Context) (bool, error) {
			return false, journal.Sequence(ctx, s.DB.Background)
		}},
		{"prune", min(time.Hour, max(time.Second, s.Config.KeepRejected/2)), s.PruneRejected},
		{"stored_answers", 10 * time.Minute, s.inSteps(idempotency.Expire)},
		{"sign_in_links", 10 * time.Minute, s.inSteps(accounts.ExpireLinks)},
		{"rejections", time.Second, s.AuditRejections},
		{"acceptances", time.Second, s.AcceptRejections},
		{"activity", 2 * time.Second, s.CountActivity},
		{"upgrade", time.Hour, s.upgrade},
		{"gauges", 15 * time.Second, s.newGauges().refresh},
	})
}

// Start begins the background work, which goes on until [Service.Close].
func (s *Service) Start(ctx context.Context) error {
	// A small database is wholly upgraded before the first request. After an outage, the task does that.
	if _, err := s.upgrade(ctx); err != nil && model.CodeOf(err) != model.Unavailable {
		return err
	}
	add := promauto.With(s.Registerer())
	steps := add.NewCounterVec(prometheus.CounterOpts{
		Name: "background_steps_total", Help: "Steps of background work.",
	}, []string{"task", "result"})
	seconds := add.NewCounterVec(prometheus.CounterOpts{
		Name: "background_seconds_total", Help: "Time spent on background work.",
	}, []string{"task"})

	ctx, s.stop = context.WithCancel(context.WithoutCancel(ctx))
	for _, t := range s.tasks() {
		s.working.Go(func() {
			for failing := false; ctx.Err() == nil; {
				began := time.Now()
				more, err := t.step(ctx)
				took, result := time.Since(began), "ok"
				if err != nil && ctx.Err() == nil {
					if result = "failed"; !failing {
						s.Config.Log.Warn("background work failed, and will be tried again", "task", t.name, "error", err)
					}
				}
				failing = err != nil
				steps.WithLabelValues(t.name, result).Inc()
				seconds.WithLabelValues(t.name).Add(took.Seconds())
				_ = xtime.Sleep(ctx, t.pause(took, more, failing)) // The loop looks at ctx.
			}
		})
	}
	return nil
}

// pause leaves about half the time to others while a task has a backlog.
func (t task) pause(took time.Duration, more, failed bool) time.Duration {
	switch {
	case failed:
		return min(t.every, 5*time.Second)
	case more:
		return min(t.every, took)
	}
	return t.every
}

// inSteps makes a task's step of a write that handles up to limit rows and returns how many.
func (s *Service) inSteps(write func(tx *store.Tx, limit int) (int, error)) func(context.Context) (bool, error) {
	return func(ctx context.Context) (more bool, err error) {
		err = s.DB.Background.Write(ctx, func(tx *store.Tx) error {
			n, err := write(tx, rowsPerStep)
			more = n == rowsPerStep
			return err
		})
		return more, err
	}
}

// PruneRejected removes some of the rejected attempts that are too old, and reports whether more are waiting.
func (s *Service) PruneRejected(ctx context.Context) (more bool, err error) {
	if s.Config.KeepRejected == 0 {
		return false, nil
	}
	return s.inSteps(func(tx *store.Tx, limit int) (int, error) {
		return runs.PruneRejected(tx, s.Config.KeepRejected, limit)
	})(ctx)
}

func (s *Service) endStalledTransactions(ctx context.Context) (bool, error) {
	ended, err := s.DB.EndStalledTransactions(ctx)
	if ended > 0 {
		s.Config.Log.Warn("ended transactions that had outlived their callers; "+
			"an instance may have lost its link to the database", "count", ended)
	}
	return false, err
}

// upgrade works out what earlier releases did not store, and a migration cannot.
func (s *Service) upgrade(ctx context.Context) (more bool, err error) {
	pending, err := store.Read(ctx, s.DB.Background, accounts.HasNamesToIndex)
	if pending {
		_, err = s.inSteps(accounts.IndexNames)(ctx)
	}
	if err != nil {
		return false, err
	}
	fingerprinted, err := reconcile.AddFingerprints(ctx, s.DB.Background)
	return pending || fingerprinted > 0, err
}

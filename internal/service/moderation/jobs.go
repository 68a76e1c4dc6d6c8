package moderation

import (
	"context"
	"time"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/service/reconcile"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/competitions"
	"github.com/snakeproof/snakeproof/internal/store/jobs"
)

// Every step of a job looks at the player and the runs as they are then. So a player's jobs may overlap,
// and after the review a step may be repeated, or be taken by two instances.

// Finish returns once all the changes that were made to a player and their runs are in effect on
// every leaderboard. If ctx ends first, [Moderation.Resume] does the rest.
func (m *Moderation) Finish(ctx context.Context, player int64) error {
	pending, err := store.Read(ctx, m.DB.Background, func(tx *store.Tx) ([]jobs.Job, error) {
		return jobs.OfPlayer(tx, player)
	})
	if err != nil {
		return err
	}
	return m.work(ctx, pending)
}

// Resume takes over a job that nobody is working on, and reports whether there was one.
func (m *Moderation) Resume(ctx context.Context) (bool, error) {
	taken, err := jobs.TakeAbandoned(ctx, m.DB.Background)
	if err != nil {
		return false, err
	}
	return len(taken) > 0, m.work(ctx, taken)
}

func (m *Moderation) work(ctx context.Context, pending []jobs.Job) error {
	for _, j := range pending {
		for j.Phase != jobs.Finished {
			if err := m.advance(ctx, &j); err != nil {
				return err
			}
		}
	}
	return nil
}

// advance works on a job for about a second, or to the end of its review, and stores how far it came.
func (m *Moderation) advance(ctx context.Context, j *jobs.Job) error {
	saveAt := time.Now().Add(jobs.AbandonedAfter / 3)
	for j.Phase == jobs.Reviewing || (j.Phase != jobs.Finished && time.Now().Before(saveAt)) {
		if err := m.step(ctx, j); err != nil {
			return err
		}
	}
	return m.DB.Background.Write(ctx, j.Save)
}

func (m *Moderation) step(ctx context.Context, j *jobs.Job) error {
	switch j.Phase {
	case jobs.Reviewing:
		return m.DB.Background.Write(ctx, func(tx *store.Tx) error { return m.reviewNext(tx, j) })
	case jobs.Ranking:
		return m.rankNext(ctx, j)
	case jobs.Recounting:
		return m.recountNext(ctx, j)
	}
	var done bool
	err := m.DB.Background.Write(ctx, func(tx *store.Tx) (err error) {
		done, err = erase(tx, j)
		return err
	})
	j.Phase = either(done, jobs.Finished, jobs.Erasing)
	return err
}

// reviewNext takes its place from the job's row, and stores the next in the same transaction.
// A review that was repeated could hold a run that a moderator has released since.
func (m *Moderation) reviewNext(tx *store.Tx, j *jobs.Job) error {
	if err := j.Lock(tx); err != nil || j.Phase != jobs.Reviewing {
		return err
	}
	last, done, err := m.review(tx, j)
	if err != nil {
		return err
	}
	if j.Position = last; done {
		j.Phase, j.Position = jobs.Ranking, reconcile.Start(j.Player).Position
	}
	return j.Save(tx)
}

// rankNext makes the next part of the player's entries follow their runs.
func (m *Moderation) rankNext(ctx context.Context, j *jobs.Job) error {
	// A run that a ban's end puts back, or that takes a disqualified run's place, is no news.
	announce := j.Kind == jobs.Kept || j.Kind == jobs.Reinstated || j.Kind == jobs.Moved
	at := reconcile.Cursor{Stage: reconcile.Stage(j.Stage), Player: j.Player, Position: j.Position}
	next, err := reconcile.Step(ctx, m.DB.Background, at, announce)
	if j.Stage, j.Position = int(next.Stage), next.Position; next.Stage == reconcile.Done {
		j.Phase, j.Stage, j.Position = jobs.Recounting, 0, 0
	}
	return err
}

// recountNext makes the player's place in the next of their competitions follow their runs.
func (m *Moderation) recountNext(ctx context.Context, j *jobs.Job) error {
	next, err := store.Read(ctx, m.DB.Background, func(tx *store.Tx) (*model.Competition, error) {
		return competitions.NextEntered(tx, j.Player, j.Position)
	})
	if err != nil {
		return err
	}
	if next == nil {
		j.Phase = either(j.Kind == jobs.Deleted, jobs.Erasing, jobs.Finished)
		return nil
	}
	j.Position = next.Seq
	return m.DB.Background.Write(ctx, func(tx *store.Tx) error {
		return competitions.LockAndRecount(tx, next, []int64{j.Player})
	})
}

package moderation

import (
	"context"
	"errors"
	"time"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/service/reconcile"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/competitions"
)

// jobKind says what happened. Kinds and phases are stored.
type jobKind string

const (
	kept         jobKind = "kept"
	disqualified jobKind = "disqualified"
	reinstated   jobKind = "reinstated"
	moved        jobKind = "moved"
	banChanged   jobKind = "ban_changed"
	deleted      jobKind = "deleted"
)

type phase string

const (
	reviewing  phase = "review"  // holds, disputes and barred paths
	ranking    phase = "rank"    // entries and the best run
	recounting phase = "recount" // places in competitions
	erasing    phase = "erase"
	finished   phase = ""
)

// abandonedAfter is how long a job may go without progress before any instance takes it over.
const abandonedAfter = 3 * time.Second

// job is the work that follows a change to a player or to one of their runs.
//
// Every step looks at the player and the runs as they are then. So a player's jobs may overlap,
// and after the review a step may be repeated, or be taken by two instances.
type job struct {
	seq      int64
	kind     jobKind
	by       model.Caller
	playerID string
	run      int64
	runID    string

	phase phase
	// at is the place in the phase. Its Player is the job's.
	at reconcile.Cursor
}

// enqueue records a job. run is nil unless it follows a ruling.
func enqueue(tx *store.Tx, kind jobKind, by model.Caller, player model.Player, run *model.Run) {
	if run == nil {
		run = new(model.Run)
	}
	tx.Queue(`INSERT INTO jobs (kind, actor_role, actor_id, player, player_id, run, run_id, phase) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
		string(kind), string(by.Role), by.ID, player.Seq, player.ID, run.Seq, run.ID, string(either(kind == kept, ranking, reviewing)))
}

const jobColumns = `seq, kind, actor_role, actor_id, player, player_id, run, run_id, phase, stage, position`

func jobFields(j *job) []any {
	return []any{&j.seq, &j.kind, &j.by.Role, &j.by.ID, &j.at.Player, &j.playerID, &j.run, &j.runID, &j.phase, &j.at.Stage, &j.at.Position}
}

// Finish returns once all the changes that were made to a player and their runs are in effect on
// every leaderboard. If ctx ends first, [Moderation.Resume] does the rest.
func (m *Moderation) Finish(ctx context.Context, player int64) error {
	jobs, err := store.Read(ctx, m.DB.Background, func(tx *store.Tx) ([]job, error) {
		return store.Rows(tx, jobFields, `SELECT `+jobColumns+` FROM jobs WHERE player = $1 ORDER BY seq`, player)
	})
	for _, j := range jobs {
		for err == nil && j.phase != finished {
			err = m.advance(ctx, &j)
		}
	}
	return err
}

// Resume takes over a job that nobody is working on, and reports whether there was one.
func (m *Moderation) Resume(ctx context.Context) (bool, error) {
	const abandoned = `FROM jobs WHERE touched_at < now() - $1::interval`
	var found bool
	if err := m.DB.Background.Lookup(ctx, `SELECT EXISTS (SELECT `+abandoned+`)`, []any{abandonedAfter}, &found); err != nil || !found {
		return false, err
	}
	var claimed []job
	err := m.DB.Background.Write(ctx, func(tx *store.Tx) (err error) {
		claimed, err = store.Rows(tx, jobFields, `
			UPDATE jobs SET touched_at = now() WHERE seq = (SELECT seq `+abandoned+` ORDER BY touched_at LIMIT 1 FOR UPDATE SKIP LOCKED)
			RETURNING `+jobColumns, abandonedAfter)
		return err
	})
	for _, j := range claimed {
		for err == nil && j.phase != finished {
			err = m.advance(ctx, &j)
		}
	}
	return len(claimed) > 0, err
}

// advance works on a job for about a second, and stores how far it came.
func (m *Moderation) advance(ctx context.Context, j *job) (err error) {
	for began := time.Now(); j.phase == reviewing || (j.phase != finished && time.Since(began) < abandonedAfter/3); {
		if err := m.step(ctx, j); err != nil {
			return err
		}
	}
	return m.DB.Background.Write(ctx, func(tx *store.Tx) error {
		if j.phase == finished {
			tx.Queue(`DELETE FROM jobs WHERE seq = $1`, j.seq)
			return nil
		}
		return j.save(tx)
	})
}

func (j *job) save(tx *store.Tx) error {
	saved, err := tx.Exec(`UPDATE jobs SET phase = $2, stage = $3, position = $4, touched_at = now() WHERE seq = $1`,
		j.seq, string(j.phase), int(j.at.Stage), j.at.Position)
	if err == nil && saved == 0 { // someone else has finished it
		j.phase = finished
	}
	return err
}

// reviewOnce takes its place from the job's row, and stores the next in the same transaction.
// A review that was repeated could hold a run that a moderator has released since.
func (m *Moderation) reviewOnce(tx *store.Tx, j *job) error {
	err := tx.Row(`SELECT `+jobColumns+` FROM jobs WHERE seq = $1 FOR UPDATE`, j.seq).Scan(jobFields(j)...)
	if errors.Is(err, store.ErrNoRows) {
		j.phase = finished
		return nil
	}
	if err != nil || j.phase != reviewing {
		return err
	}
	last, done, err := m.review(tx, j)
	if err != nil {
		return err
	}
	if j.at.Position = last; done {
		j.phase, j.at = ranking, reconcile.Start(j.at.Player)
	}
	return j.save(tx)
}

func (m *Moderation) step(ctx context.Context, j *job) (err error) {
	var done bool
	switch player := j.at.Player; j.phase {
	case reviewing:
		return m.DB.Background.Write(ctx, func(tx *store.Tx) error { return m.reviewOnce(tx, j) })
	case ranking:
		if j.at, err = reconcile.Step(ctx, m.DB.Background, j.at); j.at.Stage == reconcile.Done {
			j.phase, j.at = recounting, reconcile.Cursor{Player: player}
		}
	case recounting:
		return m.recountNext(ctx, j)
	default:
		err = m.DB.Background.Write(ctx, func(tx *store.Tx) (err error) {
			done, err = erase(tx, j)
			return err
		})
		j.phase = either(done, finished, erasing)
	}
	return err
}

// recountNext makes the player's place in the next of their competitions follow their runs.
func (m *Moderation) recountNext(ctx context.Context, j *job) error {
	next, err := store.Read(ctx, m.DB.Background, func(tx *store.Tx) (*model.Competition, error) {
		return competitions.NextEntered(tx, j.at.Player, j.at.Position)
	})
	if err != nil {
		return err
	}
	if next == nil {
		j.phase = either(j.kind == deleted, erasing, finished)
		return nil
	}
	j.at.Position = next.Seq
	return m.DB.Background.Write(ctx, func(tx *store.Tx) error { return competitions.LockAndRecount(tx, next, []int64{j.at.Player}) })
}

// Busy returns the players who have a job that is not finished.
func Busy(tx *store.Tx) ([]int64, error) {
	return store.Values[int64](tx, `SELECT DISTINCT player FROM jobs`)
}

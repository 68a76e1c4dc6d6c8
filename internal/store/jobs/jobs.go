// Package jobs keeps the work that follows a change to a player or to one of their runs, and how far it has come.
// Package moderation does that work. While a player has a job, what is derived from their runs may be out of date.
package jobs

import (
	"context"
	"time"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
)

// Kind says what happened.
type Kind string

// The kinds.
const (
	Kept         Kind = "kept"
	Disqualified Kind = "disqualified"
	Reinstated   Kind = "reinstated"
	Moved        Kind = "moved"
	BanChanged   Kind = "ban_changed"
	Deleted      Kind = "deleted"
)

// Phase is a part of a job's work.
type Phase string

// The phases, in order.
const (
	Reviewing  Phase = "review"  // holds, disputes and barred paths
	Ranking    Phase = "rank"    // entries and the best run
	Recounting Phase = "recount" // places in competitions
	Erasing    Phase = "erase"
	Finished   Phase = ""
)

// AbandonedAfter is how long a job may go without progress before any instance takes it over.
const AbandonedAfter = 3 * time.Second

// Job is the work that follows one change.
type Job struct {
	Seq      int64
	Kind     Kind
	By       model.Caller
	Player   int64
	PlayerID string
	// Run and RunID are zero unless the job follows a ruling.
	Run   int64
	RunID string

	// Stage and Position are the place in the Phase.
	Phase    Phase
	Stage    int
	Position int64
}

const columns = `seq, kind, actor_role, actor_id, player, player_id, run, run_id, phase, stage, position`

func fields(j *Job) []any {
	return []any{
		&j.Seq, &j.Kind, &j.By.Role, &j.By.ID, &j.Player, &j.PlayerID, &j.Run, &j.RunID, &j.Phase, &j.Stage, &j.Position,
	}
}

// Add records a job. run is nil unless it follows a ruling.
func Add(tx *store.Tx, kind Kind, by model.Caller, player model.Player, run *model.Run) {
	if run == nil {
		run = new(model.Run)
	}
	first := Reviewing
	if kind == Kept { // A keep changes nothing for the player's other runs.
		first = Ranking
	}
	tx.Queue(`
		INSERT INTO jobs (kind, actor_role, actor_id, player, player_id, run, run_id, phase)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
		string(kind), string(by.Role), by.ID, player.Seq, player.ID, run.Seq, run.ID, string(first))
}

// OfPlayer returns a player's jobs, oldest first.
func OfPlayer(tx *store.Tx, player int64) ([]Job, error) {
	return store.Rows(tx, fields, `SELECT `+columns+` FROM jobs WHERE player = $1 ORDER BY seq`, player)
}

// TakeAbandoned takes over one job that nobody is working on, if there is any.
func TakeAbandoned(ctx context.Context, pool *store.Pool) (taken []Job, err error) {
	const abandoned = `FROM jobs WHERE touched_at < now() - $1::interval`
	var found bool
	err = pool.Lookup(ctx, `SELECT EXISTS (SELECT `+abandoned+`)`, []any{AbandonedAfter}, &found)
	if err != nil || !found {
		return nil, err
	}
	err = pool.Write(ctx, func(tx *store.Tx) (err error) {
		taken, err = store.Rows(tx, fields, `
			UPDATE jobs SET touched_at = now()
			WHERE seq = (SELECT seq `+abandoned+` ORDER BY touched_at LIMIT 1 FOR UPDATE SKIP LOCKED)
			RETURNING `+columns, AbandonedAfter)
		return err
	})
	return taken, err
}

// Lock locks the job's row, and reads its place from there. It is [Finished] if someone else has finished it.
func (j *Job) Lock(tx *store.Tx) error {
	stored, err := store.Rows(tx, fields, `SELECT `+columns+` FROM jobs WHERE seq = $1 FOR UPDATE`, j.Seq)
	if len(stored) > 0 {
		*j = stored[0]
	} else if err == nil {
		j.Phase = Finished
	}
	return err
}

// Save stores the job's place, or removes it if it is finished. It is [Finished] if someone else has finished it.
func (j *Job) Save(tx *store.Tx) error {
	if j.Phase == Finished {
		tx.Queue(`DELETE FROM jobs WHERE seq = $1`, j.Seq)
		return nil
	}
	saved, err := tx.Exec(`UPDATE jobs SET phase = $2, stage = $3, position = $4, touched_at = now() WHERE seq = $1`,
		j.Seq, string(j.Phase), j.Stage, j.Position)
	if err == nil && saved == 0 {
		j.Phase = Finished
	}
	return err
}

// Players returns the numbers of the players who have a job.
func Players(tx *store.Tx) ([]int64, error) {
	return store.Values[int64](tx, `SELECT DISTINCT player FROM jobs`)
}

// OldestPlayerIDs returns the ids of the players of the oldest jobs.
func OldestPlayerIDs(tx *store.Tx, limit int) ([]string, error) {
	return store.Values[string](tx, `
		SELECT DISTINCT player_id FROM (SELECT player_id FROM jobs ORDER BY seq LIMIT $1) oldest`, limit)
}

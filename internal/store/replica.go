package store

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/snakeproof/snakeproof/internal/model"
)

// maxReplicaLag is the oldest that a replica's data may be.
const maxReplicaLag = 3 * time.Second

// replicaProgress is what [DB.WatchReplica] knows of the replica.
type replicaProgress struct {
	// completeUntil is a time before which the replica has every commit. It is nil at first.
	completeUntil atomic.Pointer[time.Time]
	// goal is where the primary's write-ahead log ended at goalTime. It is empty once the replica has reached it.
	goal     string
	goalTime time.Time
}

// ReadLagging is [Read] on the replica, unless there is none, or it has fallen behind, or it fails.
func ReadLagging[T any](ctx context.Context, db *DB, work func(*Tx) (T, error)) (T, error) {
	if db.replicaIsCurrent() {
		result, err := Read(ctx, db.replica, work)
		if err == nil {
			return result, nil
		}
		// A refusal is no failure, but the primary may know better, as of a mode that has just been made.
		if code := model.CodeOf(err); code == "" || code == model.Unavailable {
			db.config.Log.WarnContext(ctx, "the replica failed; reading from the primary", "error", err)
		}
	}
	return Read(ctx, db.Reads, work)
}

func (db *DB) replicaIsCurrent() bool {
	complete := db.replicaProgress.completeUntil.Load()
	return complete != nil && db.Now().Sub(*complete) <= maxReplicaLag
}

// WatchReplica finds out how far the replica has come, and returns an error while it is behind. The replica is used
// only while one goroutine calls this often.
//
// A replica cannot tell a quiet primary from one that it has lost, so it is compared with the primary itself.
func (db *DB) WatchReplica(ctx context.Context) error {
	if db.replica == nil {
		return nil
	}
	progress := &db.replicaProgress
	if progress.goal == "" {
		progress.goalTime = db.Now()
		if err := db.Background.Lookup(ctx, `SELECT pg_current_wal_flush_lsn()::text`, nil, &progress.goal); err != nil {
			return err
		}
	}
	var reached bool
	const hasReplayed = `SELECT (pg_last_wal_replay_lsn() >= $1::text::pg_lsn) IS TRUE`
	if err := db.replica.Lookup(ctx, hasReplayed, []any{progress.goal}, &reached); err != nil {
		return err
	}
	if reached {
		progress.completeUntil.Store(new(progress.goalTime))
		progress.goal = ""
	} else if db.Now().Sub(progress.goalTime) > maxReplicaLag {
		return fmt.Errorf("the replica is over %v behind, or is not a standby, so pages come from the primary", maxReplicaLag)
	}
	return nil
}

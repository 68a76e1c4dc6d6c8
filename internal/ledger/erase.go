package ledger

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/internal/standings"
)

// DeletePlayer erases a player with their runs, their complaints and the open disputes that no one
// else joined, and closes up the ranks.
func (l *Ledger) DeletePlayer(ctx context.Context, by Caller, id string) error {
	_, err := write(ctx, l, func(ctx context.Context, tx pgx.Tx) (nothing, error) {
		player, err := playerByID(ctx, tx, id)
		if err != nil {
			return nothing{}, err
		}
		if player.Banned && !by.Moderates() {
			return nothing{}, Refuse(Forbidden, "a banned player cannot delete their account: ask a moderator")
		}
		if err := standings.Replace(ctx, tx, player.seq, nil); err != nil {
			return nothing{}, err
		}
		if _, err := l.record(ctx, tx, by, action{name: "delete", playerID: id}); err != nil {
			return nothing{}, err
		}
		var batch pgx.Batch
		batch.Queue(`INSERT INTO deleted_runs (id) SELECT id FROM runs WHERE player = $1`, player.seq)
		batch.Queue(`
			DELETE FROM stretches s USING (SELECT unnest(marks) AS hash, seq FROM runs WHERE player = $1) own
			WHERE s.hash = own.hash AND s.run = own.seq`, player.seq)
		batch.Queue(`
			DELETE FROM disputes d
			WHERE seq = ANY (ARRAY(SELECT dispute FROM complaints WHERE player = $1)) AND ruling IS NULL
			AND NOT EXISTS (SELECT FROM complaints WHERE dispute = d.seq AND player IS DISTINCT FROM $1)`, player.seq)
		batch.Queue(`DELETE FROM mark_records WHERE player = $1`, player.seq)
		batch.Queue(`DELETE FROM runs WHERE player = $1`, player.seq)
		batch.Queue(`DELETE FROM players WHERE seq = $1`, player.seq)
		batch.Queue(`UPDATE history SET reason = '' WHERE player_id = $1 AND reason <> ''`, id)
		return nothing{}, tx.SendBatch(ctx, &batch).Close()
	})
	return err
}

// PruneRejected removes the rejected attempts that are older than keep and were never disputed.
// It returns how many it removed.
func (l *Ledger) PruneRejected(ctx context.Context, keep time.Duration) (int, error) {
	const step = 500 // submissions get their turn between steps
	for pruned := 0; ; {
		n, err := write(ctx, l, func(ctx context.Context, tx pgx.Tx) (int, error) {
			tag, err := tx.Exec(ctx, `
				DELETE FROM runs WHERE seq = ANY (ARRAY(
					SELECT seq FROM runs
					WHERE status = 'rejected' AND submitted_at < $1 AND NOT EXISTS (SELECT FROM disputes WHERE run = runs.seq)
					LIMIT $2))`, l.now().Add(-keep), step)
			return int(tag.RowsAffected()), err
		})
		if pruned += n; err != nil || n < step {
			return pruned, err
		}
	}
}

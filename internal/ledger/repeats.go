package ledger

import (
	"context"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/client"
)

// laterRepeats picks the runs with status $4 that player $1 made on game $2 and that repeat their run $3.
const laterRepeats = `WHERE r.player = $1 AND r.game = $2 AND r.seq > $3 AND r.status = $4 AND r.marks && (SELECT marks FROM runs WHERE seq = $3)`

// holdRepeats holds the stored repeats of a run that has been disqualified, as it would new ones,
// so that sending spare copies in advance does not help.
func (l *Ledger) holdRepeats(ctx context.Context, tx pgx.Tx, by Caller, run *storedRun) error {
	repeats, err := queryRuns(ctx, tx, laterRepeats+` ORDER BY r.seq`, run.player, int64(run.Game), run.seq, string(client.Verified))
	if err != nil || len(repeats) == 0 {
		return err
	}
	if err := l.moveRepeats(ctx, tx, by, repeats, client.Held, "It repeats run "+run.ID+", which was disqualified."); err != nil {
		return err
	}
	var batch pgx.Batch
	queueDisputes(&batch, column(repeats, func(r *storedRun) newDispute {
		return newDispute{run: r, reasons: []string{heldAsRepeat(run.ID)}}
	}), l.now())
	return tx.SendBatch(ctx, &batch).Close()
}

// releaseRepeats releases the repeats of a run that has been reinstated, unless something else holds them.
func (l *Ledger) releaseRepeats(ctx context.Context, tx pgx.Tx, by Caller, run *storedRun) error {
	repeats, err := queryRuns(ctx, tx, laterRepeats+`
		AND NOT EXISTS (
			SELECT FROM runs other
			WHERE other.player = $1 AND other.game = $2 AND other.seq < r.seq AND other.status = 'disqualified' AND other.marks && r.marks)
		ORDER BY r.seq`, run.player, int64(run.Game), run.seq, string(client.Held))
	if err != nil {
		return err
	}
	repeats = slices.DeleteFunc(repeats, func(r *storedRun) bool { return l.holdsForFlags(r.division, &r.Run) })
	if err := l.moveRepeats(ctx, tx, by, repeats, client.Verified, "It repeats run "+run.ID+", which was reinstated."); err != nil {
		return err
	}
	return withdrawDoubts(ctx, tx, repeats)
}

func (l *Ledger) moveRepeats(ctx context.Context, tx pgx.Tx, by Caller, repeats []*storedRun, to client.Status, reason string) error {
	for _, repeat := range repeats {
		a := action{name: actionFor(repeat.Status, to), playerID: repeat.Player.ID, runID: repeat.ID, reason: reason}
		if _, err := l.record(ctx, tx, by, a); err != nil {
			return err
		}
		if err := setStatus(ctx, tx, repeat, to); err != nil {
			return err
		}
		repeat.Status = to
	}
	return nil
}

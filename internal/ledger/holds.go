package ledger

import (
	"context"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/client"
)

// laterRepeats picks the runs with status $4 that player $1 made on game $2 and that repeat their run $3.
const laterRepeats = `WHERE r.player = $1 AND r.game = $2 AND r.seq > $3 AND r.status = $4 AND r.marks && (SELECT marks FROM runs WHERE seq = $3)`

// repeatsNoDisqualified is true of a run r that repeats none of its player's disqualified runs.
const repeatsNoDisqualified = `(
	SELECT true FROM runs other
	WHERE other.player = r.player AND other.game = r.game AND other.status = 'disqualified' AND other.seq < r.seq AND other.marks && r.marks
	LIMIT 1) IS NULL`

// holdRepeats holds the repeats of a disqualified run that arrived before the ruling, as it would those that arrive after.
func (l *Ledger) holdRepeats(ctx context.Context, tx pgx.Tx, by Caller, run *storedRun) error {
	repeats, err := queryRuns(ctx, tx, laterRepeats+` ORDER BY r.seq`, run.player, int64(run.Game), run.seq, string(client.Verified))
	if err != nil || len(repeats) == 0 {
		return err
	}
	if err := l.holdOrRelease(ctx, tx, by, repeats, client.Held, "It repeats run "+run.ID+", which was disqualified."); err != nil {
		return err
	}
	return l.addDisputes(ctx, tx, column(repeats, func(r *storedRun) newDispute {
		return newDispute{run: r, reasons: []string{heldAsRepeat(run.ID)}}
	}))
}

// releaseRepeats releases the repeats of a run that has been reinstated, unless something else holds them.
func (l *Ledger) releaseRepeats(ctx context.Context, tx pgx.Tx, by Caller, run *storedRun) error {
	repeats, err := queryRuns(ctx, tx, laterRepeats+` AND `+repeatsNoDisqualified+` ORDER BY r.seq`,
		run.player, int64(run.Game), run.seq, string(client.Held))
	if err != nil {
		return err
	}
	repeats = slices.DeleteFunc(repeats, func(r *storedRun) bool { return l.holdsForFlags(r.division, &r.Run) })
	if err := l.holdOrRelease(ctx, tx, by, repeats, client.Verified, "It repeats run "+run.ID+", which was reinstated."); err != nil {
		return err
	}
	return withdrawDoubts(ctx, tx, repeats)
}

// reviewFlags treats a player's flagged runs as their new division would have on arrival.
func (l *Ledger) reviewFlags(ctx context.Context, tx pgx.Tx, by Caller, player *account) error {
	if player.Division == client.Bot {
		held, err := queryRuns(ctx, tx, `WHERE r.player = $1 AND r.status = 'held' AND `+repeatsNoDisqualified+` ORDER BY r.seq`, player.seq)
		if err != nil {
			return err
		}
		return l.holdOrRelease(ctx, tx, by, held, client.Verified, "Flags hold no run in the bot division.")
	}
	flagged, err := queryRuns(ctx, tx, `
		WHERE r.player = $1 AND r.status = 'verified' AND r.flags <> '[]'
		AND NOT EXISTS (SELECT FROM disputes WHERE run = r.seq AND ruling IS NOT NULL) ORDER BY r.seq`, player.seq)
	if err != nil || len(flagged) == 0 {
		return err
	}
	if l.config.HoldFlagged {
		if err := l.holdOrRelease(ctx, tx, by, flagged, client.Held, "It is flagged, and now in the human division."); err != nil {
			return err
		}
	}
	return l.addDisputes(ctx, tx, column(flagged, func(r *storedRun) newDispute { return newDispute{run: r, reasons: flagDoubts(r.Flags)} }))
}

// holdOrRelease sets the status of some runs of one player, with a line of history for each.
func (l *Ledger) holdOrRelease(ctx context.Context, tx pgx.Tx, by Caller, runs []*storedRun, to client.Status, reason string) error {
	if len(runs) == 0 {
		return nil
	}
	name := actionFor(runs[0].Status, to)
	for _, run := range runs {
		run.Status = to
	}
	_, err := tx.Exec(ctx, `
		WITH moved AS (UPDATE runs SET status = $2 WHERE seq = ANY ($1) RETURNING seq, id)
		INSERT INTO history (action, actor_role, actor_id, player_id, run_id, moderator_id, reason, taken_at)
		SELECT $3, $4, $5, $6, id, '', $7, $8 FROM moved ORDER BY seq`,
		column(runs, func(r *storedRun) int64 { return r.seq }), string(to), name, string(by.Role), by.ID, runs[0].Player.ID, reason, l.now())
	return err
}

package ledger

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/standings"
)

const (
	// maxOpenComplaints is how many of one player's complaints may await a ruling.
	maxOpenComplaints = 10
	maxReasonsShown   = 100
)

// OpenDispute opens a dispute about a run, or adds the reason to the one that is open.
// Giving the same reason again changes nothing.
func (l *Ledger) OpenDispute(ctx context.Context, by Caller, runID, reason string) (dispute client.Dispute, created bool, err error) {
	if err := checkReason(reason); err != nil {
		return dispute, false, err
	}
	dispute, err = write(ctx, l, func(ctx context.Context, tx pgx.Tx) (client.Dispute, error) {
		run, err := runByID(ctx, tx, runID)
		if err != nil {
			return client.Dispute{}, err
		}
		player, err := playerByID(ctx, tx, by.ID)
		if err != nil {
			return client.Dispute{}, err
		}
		if player.Banned && run.player != player.seq {
			return client.Dispute{}, Refuse(Forbidden, "a banned player can dispute only their own runs")
		}
		var waiting int
		var repeated bool
		err = tx.QueryRow(ctx, `
			SELECT count(*), count(*) FILTER (WHERE d.run = $2 AND c.reason = $3) > 0,
				NOT EXISTS (SELECT FROM disputes WHERE run = $2 AND ruling IS NULL)
			FROM complaints c JOIN disputes d ON d.seq = c.dispute WHERE c.player = $1 AND d.ruling IS NULL`,
			player.seq, run.seq, reason).Scan(&waiting, &repeated, &created)
		if err != nil {
			return client.Dispute{}, err
		}
		if !repeated {
			if waiting >= maxOpenComplaints {
				return client.Dispute{}, &Error{
					Code: RateLimited, RetryAfter: time.Hour,
					Detail: "you have ten complaints awaiting a ruling, which is the most allowed; try again once one is ruled on",
				}
			}
			if err := l.addDisputes(ctx, tx, []newDispute{{run, &player.seq, []string{reason}}}); err != nil {
				return client.Dispute{}, err
			}
		}
		return oneDispute(ctx, tx, &player.seq, `WHERE run = $1 AND ruling IS NULL`, run.seq)
	})
	return dispute, created, err
}

// newDispute is some reasons to doubt a run, from a player or, if by is nil, from the service.
type newDispute struct {
	run     *storedRun
	by      *int64
	reasons []string
}

// addDisputes is [queueDisputes] for a caller with nothing else to send.
func (l *Ledger) addDisputes(ctx context.Context, tx pgx.Tx, disputes []newDispute) error {
	var batch pgx.Batch
	queueDisputes(&batch, disputes, l.now())
	return tx.SendBatch(ctx, &batch).Close()
}

// queueDisputes adds the reasons to each run's open dispute, opening one where there is none.
func queueDisputes(batch *pgx.Batch, disputes []newDispute, now time.Time) {
	var (
		runs    []int64
		players []*int64
		reasons []string
	)
	for _, d := range disputes {
		for _, reason := range d.reasons {
			runs, players, reasons = append(runs, d.run.seq), append(players, d.by), append(reasons, reason)
		}
	}
	batch.Queue(`
		INSERT INTO disputes (id, run, leaderboard, sort_key, opened_at)
		SELECT *, $5 FROM unnest($1::text[], $2::bigint[], $3::bigint[], $4::bigint[])
		ON CONFLICT (run) WHERE ruling IS NULL DO NOTHING`,
		column(disputes, func(newDispute) string { return newID() }),
		column(disputes, func(d newDispute) int64 { return d.run.seq }),
		column(disputes, func(d newDispute) int64 { return int64(d.run.queue()) }),
		column(disputes, func(d newDispute) int64 {
			return int64(standings.KeyOf(d.run.Result.Length, d.run.Result.LastAppleTick))
		}),
		now)
	batch.Queue(`
		INSERT INTO complaints (dispute, player, reason, made_at)
		SELECT (SELECT seq FROM disputes WHERE run = c.run AND ruling IS NULL), c.player, c.reason, $4
		FROM unnest($1::bigint[], $2::bigint[], $3::text[]) AS c (run, player, reason)`,
		runs, players, reasons, now)
}

// unrankable stands in for the leaderboard of a run that cannot rank, whatever the ruling.
const unrankable standings.Leaderboard = 0

// queue returns the leaderboard by whose ranks a dispute about the run is queued.
func (r *storedRun) queue() standings.Leaderboard {
	if r.banned || r.Status == client.Rejected || r.Result.Apples == 0 {
		return unrankable
	}
	return allTime(r.Board, r.division)
}

// requeueDisputes follows a change in a player's division or ban.
func requeueDisputes(ctx context.Context, tx pgx.Tx, player *account) error {
	runs, err := queryRuns(ctx, tx, `WHERE r.player = $1 AND EXISTS (SELECT FROM disputes WHERE run = r.seq)`, player.seq)
	if err != nil {
		return err
	}
	_, err = tx.Exec(ctx, `
		UPDATE disputes d SET leaderboard = moved.leaderboard
		FROM unnest($1::bigint[], $2::bigint[]) AS moved (run, leaderboard) WHERE d.run = moved.run`,
		column(runs, func(r *storedRun) int64 { return r.seq }), column(runs, func(r *storedRun) int64 { return int64(r.queue()) }))
	if err != nil {
		return err
	}
	return withdrawDoubts(ctx, tx, runs)
}

// withdrawDoubts removes the open disputes that only the service raised, about those of the
// runs that it would no longer doubt: released ones, and flagged ones now in the bot division.
func withdrawDoubts(ctx context.Context, tx pgx.Tx, runs []*storedRun) error {
	var cleared []int64
	for _, run := range runs {
		if run.Status == client.Verified && (run.division == client.Bot || len(run.Flags) == 0) {
			cleared = append(cleared, run.seq)
		}
	}
	_, err := tx.Exec(ctx, `
		DELETE FROM disputes d
		WHERE run = ANY ($1) AND ruling IS NULL AND NOT EXISTS (SELECT FROM complaints WHERE dispute = d.seq AND player IS NOT NULL)`, cleared)
	return err
}

// flagDoubts are the service's complaints about a flagged run.
func flagDoubts(flags []audit.Flag) []string {
	return column(flags, func(flag audit.Flag) string { return "Flagged " + flag.Name + ": " + flag.Detail })
}

// heldAsRepeat is the service's complaint about a run that it holds for repeating a disqualified one.
func heldAsRepeat(disqualifiedRunID string) string {
	return "Held: it repeats this player's disqualified run " + disqualifiedRunID + "."
}

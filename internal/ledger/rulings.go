package ledger

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/client"
)

// SetRunStatus disqualifies or reinstates a run, and closes its open dispute.
func (l *Ledger) SetRunStatus(ctx context.Context, by Caller, runID string, status client.Status, reason string) (client.Run, error) {
	if status != client.Verified && status != client.Disqualified {
		return client.Run{}, Refuse(InvalidParameter, "status must be disqualified or verified")
	}
	if err := checkReason(reason); err != nil {
		return client.Run{}, err
	}
	return write(ctx, l, func(ctx context.Context, tx pgx.Tx) (client.Run, error) {
		run, err := runByID(ctx, tx, runID)
		if err != nil {
			return client.Run{}, err
		}
		if run.Status == client.Rejected {
			return client.Run{}, Refuse(Conflict, "this run was rejected by the simulation, which no ruling can change")
		}
		var disputed bool
		err = tx.QueryRow(ctx, `SELECT EXISTS (SELECT FROM disputes WHERE run = $1 AND ruling IS NULL)`, run.seq).Scan(&disputed)
		if err != nil || (run.Status == status && !disputed) { // a retry adds nothing to the history
			return run.Run, err
		}
		if err := l.rule(ctx, tx, by, run, status, reason); err != nil {
			return client.Run{}, err
		}
		if run, err = runByID(ctx, tx, runID); err != nil {
			return client.Run{}, err
		}
		return run.Run, nil
	})
}

// Rule closes a dispute. To keep a run makes it verified; a rejected run stays rejected either way.
func (l *Ledger) Rule(ctx context.Context, by Caller, disputeID string, decision client.Decision, reason string) (client.Dispute, error) {
	status, known := map[client.Decision]client.Status{client.Keep: client.Verified, client.Disqualify: client.Disqualified}[decision]
	if !known {
		return client.Dispute{}, Refuse(InvalidParameter, "decision must be keep or disqualify")
	}
	if err := checkReason(reason); err != nil {
		return client.Dispute{}, err
	}
	if !isID(disputeID) {
		return client.Dispute{}, errNoDispute
	}
	return write(ctx, l, func(ctx context.Context, tx pgx.Tx) (client.Dispute, error) {
		var runID string
		var ruled bool
		err := tx.QueryRow(ctx, `SELECT (SELECT id FROM runs WHERE seq = run), ruling IS NOT NULL FROM disputes WHERE id = $1`, disputeID).Scan(&runID, &ruled)
		switch {
		case errors.Is(err, pgx.ErrNoRows):
			return client.Dispute{}, errNoDispute
		case err != nil:
			return client.Dispute{}, err
		case ruled:
			return client.Dispute{}, Refuse(Conflict, "this dispute has been ruled on; to change the outcome, set the run's status")
		}
		run, err := runByID(ctx, tx, runID)
		if err == nil {
			err = l.rule(ctx, tx, by, run, status, reason)
		}
		if err != nil {
			return client.Dispute{}, err
		}
		return oneDispute(ctx, tx, nil, `WHERE id = $1`, disputeID)
	})
}

// rule records a ruling on a run, closes its dispute, and carries out all that follows.
func (l *Ledger) rule(ctx context.Context, tx pgx.Tx, by Caller, run *storedRun, status client.Status, reason string) error {
	ruling, err := l.record(ctx, tx, by, action{name: actionFor(run.Status, status), playerID: run.Player.ID, runID: run.ID, reason: reason})
	if err != nil {
		return err
	}
	if _, err := tx.Exec(ctx, `UPDATE disputes SET ruling = $2 WHERE run = $1 AND ruling IS NULL`, run.seq, ruling); err != nil {
		return err
	}
	if run.Status == client.Rejected || run.Status == status {
		return nil
	}
	if _, err := tx.Exec(ctx, `UPDATE runs SET status = $2 WHERE seq = $1`, run.seq, string(status)); err != nil {
		return err
	}
	switch client.Disqualified {
	case status:
		err = l.holdRepeats(ctx, tx, by, run)
	case run.Status:
		err = l.releaseRepeats(ctx, tx, by, run)
	}
	if err != nil {
		return err
	}
	return reseat(ctx, tx, run.player)
}

func actionFor(from, to client.Status) string {
	switch {
	case to == client.Disqualified:
		return "disqualify"
	case to == client.Held:
		return "hold"
	case from == client.Disqualified:
		return "reinstate"
	case from == client.Held:
		return "release"
	default:
		return "keep"
	}
}

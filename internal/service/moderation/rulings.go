package moderation

import (
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
	"github.com/snakeproof/snakeproof/internal/store/competitions"
	"github.com/snakeproof/snakeproof/internal/store/disputes"
	"github.com/snakeproof/snakeproof/internal/store/jobs"
	"github.com/snakeproof/snakeproof/internal/store/journal"
	"github.com/snakeproof/snakeproof/internal/store/runs"
)

// Ruling is a moderator's decision on a run.
type Ruling struct {
	By model.Caller
	// Status is verified or disqualified. A rejected run stays rejected either way.
	Status model.Status
	Reason string
	// Seen refuses the ruling if more has happened to the run than the moderator knows of.
	Seen Seen
	// Ban and MoveToBot change the run's player too, in the same transaction and for the same reason.
	Ban, MoveToBot bool
}

// Seen counts the reasons of a run's open dispute, and the rulings in its history. A count that is nil is not checked.
type Seen struct{ Reasons, Rulings *int }

// SetRunStatus disqualifies, reinstates or keeps a run, and closes its open dispute.
func (m *Moderation) SetRunStatus(tx *store.Tx, runID string, r Ruling) (*model.Run, error) {
	if r.Status != model.Verified && r.Status != model.Disqualified {
		return nil, model.Refuse(model.InvalidParameter, "status must be disqualified or verified")
	}
	run, disputeID, err := lockForRuling(tx, runID, r)
	switch {
	case err != nil:
		return nil, err
	case run.Status == model.Rejected:
		return nil, model.Refuse(model.Conflict, "this run was rejected by the simulation, which no ruling can change")
	}
	if err := m.apply(tx, r, run, disputeID); err != nil {
		return nil, err
	}
	run.RevealTo(r.By)
	return run, accounts.AddHistory(tx, run)
}

// Rule closes a dispute.
func (m *Moderation) Rule(tx *store.Tx, disputeID string, r Ruling) (model.Dispute, error) {
	runID, err := disputes.RunOf(tx, disputeID)
	if err != nil {
		return model.Dispute{}, err
	}
	run, open, err := lockForRuling(tx, runID, r)
	if err != nil {
		return model.Dispute{}, err
	}
	if open != disputeID {
		return model.Dispute{}, model.Refuse(model.Conflict,
			"this dispute has been ruled on; to change the outcome, set the run's status")
	}
	if err := m.apply(tx, r, run, disputeID); err != nil {
		return model.Dispute{}, err
	}
	return disputes.ByID(tx, r.By, disputeID)
}

// apply carries out a ruling on a locked run, and then the changes to its player.
func (m *Moderation) apply(tx *store.Tx, r Ruling, run *model.Run, disputeID string) (err error) {
	if r.changes(run) || disputeID != "" { // A retry adds nothing to the history.
		if err := r.Seen.check(tx, run, disputeID); err != nil {
			return err
		}
		r.carryOut(tx, run, disputeID)
	}
	if r.Ban || r.MoveToBot {
		run.Player, err = m.ChangePlayer(tx, r.By, run.Player.ID, Change{
			Banned: either(r.Ban, new(true), nil), Division: either(r.MoveToBot, new(model.Bot), nil), Reason: r.Reason,
		})
	}
	return err
}

func (s Seen) check(tx *store.Tx, run *model.Run, disputeID string) error {
	if s.Rulings != nil && len(run.History) > *s.Rulings {
		return model.Refuse(model.Conflict, "this run has a ruling that you have not seen; read it, and rule again")
	}
	if s.Reasons == nil || disputeID == "" {
		return nil
	}
	reasons, err := disputes.CountShownReasons(tx, disputeID)
	if err == nil && reasons > *s.Reasons {
		return model.Refuse(model.Conflict, "this run has a complaint that you have not seen; read it, and rule again")
	}
	return err
}

// lockForRuling returns a run, and the id of its open dispute if it has one.
func lockForRuling(tx *store.Tx, runID string, r Ruling) (run *model.Run, disputeID string, err error) {
	if err := model.CheckReason(r.Reason); err != nil {
		return nil, "", err
	}
	if run, err = runs.Lock(tx, runID, accounts.Exclusive); err != nil {
		return nil, "", err
	}
	competitions.LockForRuling(tx, run.Player.Seq)
	disputeID, err = disputes.OpenID(tx, run)
	return run, disputeID, err
}

func (r Ruling) changes(run *model.Run) bool {
	return run.Status != model.Rejected && (run.Status != r.Status || run.Reviewed != (r.Status == model.Verified))
}

func (r Ruling) carryOut(tx *store.Tx, run *model.Run, disputeID string) {
	accounts.RecordAction(tx, model.Action{
		Name: actionFor(run.Status, r.Status), By: r.By, PlayerID: run.Player.ID, RunID: run.ID, Reason: r.Reason,
	})
	if r.changes(run) {
		kind := jobs.Kept
		switch model.Disqualified {
		case r.Status:
			kind = jobs.Disqualified
		case run.Status:
			kind = jobs.Reinstated
		}
		setStatus(tx, []*model.Run{run}, r.Status, r.Status == model.Verified)
		jobs.Add(tx, kind, r.By, run.Player, run)
	}
	if disputeID != "" {
		disputes.Close(tx, disputeID, run)
	}
}

// setStatus changes the status of some runs, with their player's statistics and the journal.
func setStatus(tx *store.Tx, changed []*model.Run, to model.Status, reviewed bool) {
	var (
		entering, leaving []*model.Run
		events            []event.Event
	)
	for _, run := range changed {
		switch was, is := run.Status == model.Verified, to == model.Verified; {
		case is && !was:
			entering = append(entering, run)
		case was && !is:
			leaving = append(leaving, run)
		}
		run.Status, run.Reviewed = to, reviewed
		events = append(events, journal.RunEvent(tx, event.RunRuled, run))
	}
	runs.SaveStatus(tx, changed)
	runs.AddToStats(tx, entering, +1)
	runs.AddToStats(tx, leaving, -1)
	journal.Public.Append(tx, events...)
}

func actionFor(from, to model.Status) string {
	switch {
	case from == model.Rejected:
		return "close"
	case to == model.Disqualified:
		return "disqualify"
	case to == model.Held:
		return "hold"
	case from == model.Disqualified:
		return "reinstate"
	case from == model.Held:
		return "release"
	default:
		return "keep"
	}
}

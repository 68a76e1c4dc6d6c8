package moderation

import (
	"cmp"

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

// maxDisputes is how many disputes one ruling may close.
const maxDisputes = 50

// Ruling is a moderator's decision on one or more runs of a player. All of it happens, or none.
type Ruling struct {
	By model.Caller
	// Status is verified or disqualified. A rejected run stays rejected either way.
	Status model.Status
	Reason string
	// Ban and MoveToBot change the player too, for the same reason.
	Ban, MoveToBot bool

	// first is the number of the ruling's first action, of which the later ones are parts.
	first int64
}

// Subject is a run or a dispute, with how much the moderator has seen of it. If more has happened, the ruling is
// refused. A count that is nil is not checked.
type Subject struct {
	ID string `json:"id"`
	// ReasonsSeen counts the reasons of the run's open dispute, and RulingsSeen those in its history.
	ReasonsSeen *int `json:"reasons_seen"`
	RulingsSeen *int `json:"rulings_seen"`
}

// SetRunStatus disqualifies, reinstates or keeps a run, and closes its open dispute.
func (m *Moderation) SetRunStatus(tx *store.Tx, r Ruling, subject Subject) (*model.Run, error) {
	if r.Status != model.Verified && r.Status != model.Disqualified {
		return nil, model.Refuse(model.InvalidParameter, "status must be disqualified or verified")
	}
	if err := model.CheckReason(r.Reason); err != nil {
		return nil, err
	}
	run, err := lockRun(tx, subject.ID)
	if err != nil {
		return nil, err
	}
	if run.Status == model.Rejected {
		return nil, model.Refuse(model.Conflict, "this run was rejected by the simulation, which no ruling can change")
	}
	disputeID, err := disputes.OpenID(tx, run)
	if err != nil {
		return nil, err
	}
	if err := r.decide(tx, run, disputeID, subject); err != nil {
		return nil, err
	}
	if err := m.changeOwner(tx, r, run); err != nil {
		return nil, err
	}
	run.RevealTo(r.By)
	return run, accounts.AddHistory(tx, run)
}

// Rule closes some disputes about one player's runs, and returns the first.
func (m *Moderation) Rule(tx *store.Tx, r Ruling, subjects []Subject) (none model.Dispute, err error) {
	if err := model.CheckReason(r.Reason); err != nil {
		return none, err
	}
	if len(subjects) > maxDisputes {
		return none, model.Refuse(model.InvalidParameter, "a ruling can close %d disputes at most", maxDisputes)
	}
	var run *model.Run
	for _, subject := range subjects {
		if run, err = lockDisputed(tx, subject.ID, run); err != nil {
			return none, err
		}
		if err := r.decide(tx, run, subject.ID, subject); err != nil {
			return none, err
		}
	}
	if err := m.changeOwner(tx, r, run); err != nil {
		return none, err
	}
	return disputes.ByID(tx, r.By, subjects[0].ID)
}

func lockRun(tx *store.Tx, id string) (*model.Run, error) {
	run, err := runs.Lock(tx, id, accounts.Exclusive)
	if err == nil {
		competitions.LockForRuling(tx, run.Player.Seq)
	}
	return run, err
}

// lockDisputed returns an open dispute's run. If the ruling has locked a run already, this must be the same player's.
func lockDisputed(tx *store.Tx, disputeID string, locked *model.Run) (run *model.Run, err error) {
	runID, err := disputes.RunOf(tx, disputeID)
	if err != nil {
		return nil, err
	}
	if locked == nil {
		run, err = lockRun(tx, runID)
	} else if run, err = runs.ByID(tx, runID); err == nil && run.Player.Seq != locked.Player.Seq {
		err = model.Refuse(model.InvalidParameter, "dispute %s is about another player's run", disputeID)
	}
	if err != nil {
		return nil, err
	}
	open, err := disputes.OpenID(tx, run)
	if err == nil && open != disputeID {
		err = model.Refuse(model.Conflict,
			"dispute %s has been ruled on; to change the outcome, set the run's status", disputeID)
	}
	return run, err
}

// decide carries out a ruling on one locked run. disputeID names its open dispute, if it has one.
func (r *Ruling) decide(tx *store.Tx, run *model.Run, disputeID string, seen Subject) error {
	keeps := r.Status == model.Verified
	changes := run.Status != model.Rejected && (run.Status != r.Status || run.Reviewed != keeps)
	if !changes && disputeID == "" { // A retry adds nothing to the history.
		return nil
	}
	if err := r.checkSeen(tx, run, disputeID, seen); err != nil {
		return err
	}
	action, err := record(tx, run, model.Action{
		Name: actionFor(run.Status, r.Status), By: r.By, Reason: r.Reason, PartOf: r.first,
	})()
	if err != nil {
		return err
	}
	r.first = cmp.Or(r.first, action)
	if changes {
		overrule(tx, r.By, run, r.Status, keeps)
	}
	if changes && keeps {
		runs.ClearLedger(tx, run.Player.Seq)
	}
	if disputeID != "" {
		disputes.Close(tx, disputeID, run, action)
	} else if !keeps {
		disputes.AddClosed(tx, run, action)
	}
	return nil
}

func (r *Ruling) checkSeen(tx *store.Tx, run *model.Run, disputeID string, seen Subject) error {
	if seen.RulingsSeen != nil && len(run.History) > *seen.RulingsSeen {
		return model.Refuse(model.Conflict, "run %s has a ruling that you have not seen; read it, and rule again", run.ID)
	}
	if seen.ReasonsSeen == nil || disputeID == "" {
		return nil
	}
	dispute, err := disputes.ByID(tx, r.By, disputeID)
	if len(dispute.Complaints) > *seen.ReasonsSeen {
		err = model.Refuse(model.Conflict, "run %s has a complaint that you have not seen; read it, and rule again", run.ID)
	}
	return err
}

// changeOwner makes the ban or the move that comes with a ruling.
func (m *Moderation) changeOwner(tx *store.Tx, r Ruling, run *model.Run) (err error) {
	if r.Ban || r.MoveToBot {
		run.Player, err = m.ChangePlayer(tx, r.By, run.Player.ID, Change{
			Banned: either(r.Ban, new(true), nil), Division: either(r.MoveToBot, new(model.Bot), nil),
			Reason: r.Reason, partOf: r.first,
		})
	}
	return err
}

// record adds an action on a run to the history. It comes before the change, since it notes how the run was.
func record(tx *store.Tx, run *model.Run, a model.Action) store.Pending[int64] {
	a.PlayerID, a.RunID, a.WasStatus, a.WasReviewed = run.Player.ID, run.ID, run.Status, run.Reviewed
	return accounts.RecordAction(tx, a)
}

// overrule gives a run the standing that a moderator has chosen, and records the job that follows.
func overrule(tx *store.Tx, by model.Caller, run *model.Run, to model.Status, reviewed bool) {
	kind := jobs.Kept
	switch model.Disqualified {
	case to:
		kind = jobs.Disqualified
	case run.Status:
		kind = jobs.Reinstated
	}
	run.Reviewed = reviewed
	setStatus(tx, []*model.Run{run}, to)
	jobs.Add(tx, kind, by, run.Player, run)
}

// setStatus changes the status of some runs, with their player's statistics and the journal.
func setStatus(tx *store.Tx, changed []*model.Run, to model.Status) {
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
		run.Status = to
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
		return accounts.ActionDisqualify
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

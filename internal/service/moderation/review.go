package moderation

import (
	"slices"

	"github.com/snakeproof/snakeproof/internal/fairplay"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
	"github.com/snakeproof/snakeproof/internal/store/copies"
	"github.com/snakeproof/snakeproof/internal/store/disputes"
	"github.com/snakeproof/snakeproof/internal/store/jobs"
	"github.com/snakeproof/snakeproof/internal/store/runs"
)

const runsPerReview = 100

// review treats the player's next few runs as though they had arrived after the job's change.
// It returns the last one's number.
func (m *Moderation) review(tx *store.Tx, j *jobs.Job) (last int64, done bool, err error) {
	changesNoStatus := j.Kind == jobs.BanChanged || j.Kind == jobs.Deleted
	accounts.LockAll(tx, []int64{j.Player}, either(changesNoStatus, accounts.Shared, accounts.Exclusive))
	some, err := runs.After(tx, j.Player, max(j.Position, j.Run), j.Player, runsPerReview)
	if len(some) == 0 {
		return 0, true, err
	}
	last, done = some[len(some)-1].Seq, len(some) < runsPerReview
	switch player := some[0].Player; {
	case changesNoStatus:
		disputes.Requeue(tx, some)
		followRemoval(tx, j, some, player)
		if j.Kind == jobs.Deleted {
			disputes.TellOfErasure(tx, some, j.By.Moderates())
		}
	case player.Deleted:
		done = true
	case j.Kind == jobs.Moved:
		disputes.Requeue(tx, some)
		err = m.followMove(tx, j, some, player.Division)
	default:
		err = m.followRuling(tx, j, some)
	}
	return last, done, err
}

// followRemoval bars the paths of a player whom a moderator has banned or deleted, so that no new account brings
// them back. Players who delete themselves bar only what was held or disqualified. Otherwise anyone could send
// the common openings of a deal, and leave honest players to be held for them.
func followRemoval(tx *store.Tx, j *jobs.Job, some []*model.Run, player model.Player) {
	if player.Banned || (j.Kind == jobs.Deleted && j.By.Moderates()) {
		copies.Bar(tx, runs.Seqs(some))
		return
	}
	if j.Kind == jobs.BanChanged {
		copies.Unbar(tx, player.Seq, runs.Seqs(some))
	}
	if player.Deleted {
		copies.Bar(tx, runs.Seqs(withStatus(some, model.Held, model.Disqualified)))
	}
}

// followRuling holds the later runs that repeat a disqualified one, or releases those of a reinstated one.
func (m *Moderation) followRuling(tx *store.Tx, j *jobs.Job, some []*model.Run) error {
	resembling, err := copies.Resembling(tx, j.Run, runs.Seqs(some))
	if len(resembling) == 0 {
		return err
	}
	some = slices.DeleteFunc(some, func(r *model.Run) bool { return !slices.Contains(resembling, r.Seq) })
	found, err := runs.BySeq(tx, []int64{j.Run})
	original := found[j.Run]
	if original == nil {
		return err
	}
	// The reason is public, and would tie a sealed run to the game number of one that is not.
	repeats := either(original.Sealed, "It repeats an earlier run", "It repeats run "+j.RunID)
	if j.Kind == jobs.Reinstated {
		return m.release(tx, j, some, repeats+", which was reinstated.")
	}
	if original.Status != model.Disqualified {
		return nil
	}
	some = withStatus(some, model.Verified)
	holdOrRelease(tx, j, some, model.Held, repeats+", which was disqualified.")
	holds := fairplay.RestrictionComplaints(model.Restriction{DisqualifiedRunID: j.RunID})
	return openDisputes(tx, some, disputes.Doubt{Holds: holds})
}

// followMove treats flagged runs as the player's new division does.
func (m *Moderation) followMove(tx *store.Tx, j *jobs.Job, some []*model.Run, division model.Division) error {
	if division == model.Bot {
		return m.release(tx, j, some, "Flags hold no run in the bot division.")
	}
	flagged := slices.DeleteFunc(withStatus(some, model.Verified), func(r *model.Run) bool {
		return r.Reviewed || !fairplay.Doubted(r)
	})
	if m.Rules.HoldFlagged {
		holdOrRelease(tx, j, flagged, model.Held, "It is flagged, and now in the human division.")
	}
	return openDisputes(tx, flagged, disputes.Doubt{Flagged: true})
}

// release verifies those of the held runs that nothing holds any longer, and withdraws the service's complaints.
func (m *Moderation) release(tx *store.Tx, j *jobs.Job, some []*model.Run, reason string) error {
	held := withStatus(some, model.Held)
	restrictions, err := copies.Restrictions(tx, runs.Seqs(held))
	if err != nil {
		return err
	}
	free := slices.DeleteFunc(held, func(r *model.Run) bool {
		if r.Reviewed { // The moderator who kept it has weighed all else.
			return restrictions[r.Seq].DisqualifiedRunID != ""
		}
		return m.Rules.Holds(r, restrictions[r.Seq])
	})
	holdOrRelease(tx, j, free, model.Verified, reason)
	disputes.Withdraw(tx, withStatus(some, model.Verified))
	return nil
}

func openDisputes(tx *store.Tx, doubted []*model.Run, doubt disputes.Doubt) error {
	for _, doubt.Run = range doubted {
		if err := disputes.Open(tx, doubt); err != nil {
			return err
		}
	}
	return nil
}

func withStatus(some []*model.Run, wanted ...model.Status) []*model.Run {
	return slices.DeleteFunc(slices.Clone(some), func(r *model.Run) bool { return !slices.Contains(wanted, r.Status) })
}

// holdOrRelease sets the status of some runs in the name of whoever made the change that the job follows.
func holdOrRelease(tx *store.Tx, j *jobs.Job, changed []*model.Run, to model.Status, reason string) {
	for _, run := range changed {
		record(tx, run, model.Action{Name: actionFor(run.Status, to), By: j.By, Reason: reason})
	}
	setStatus(tx, changed, to)
}

// Package fairplay holds the rules that give a run its status, its tier and its disputes. They are pure functions.
package fairplay

import (
	"slices"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/internal/fairplay/tickets"
	"github.com/snakeproof/snakeproof/internal/model"
)

// Rules are the operator's choices.
type Rules struct {
	// HoldFlagged keeps flagged runs of the human division unranked until a moderator rules.
	HoldFlagged bool
}

// Facts are what the service knows of a run, besides its simulation.
type Facts struct {
	Ticket     tickets.Verdict
	TicketUsed bool
	// Copied is the flag for a run that follows another player's, or nil.
	Copied      *audit.Flag
	Restriction model.Restriction
}

// Verdict is a run as it is to be stored.
type Verdict struct {
	Run          model.Run
	SpendsTicket bool
	// Complaints are the service's reasons to open a dispute.
	Complaints []string
}

// Judge completes a run that the simulation has verified or rejected.
func (rules Rules) Judge(run model.Run, facts Facts) Verdict {
	if run.Status == model.Rejected {
		run.NotLive, run.NotRefereed = model.RunRejected, model.NotLive
		return Verdict{Run: run}
	}
	run.NotLive, run.NotRefereed = facts.Ticket.NotLive, facts.Ticket.NotRefereed
	if facts.TicketUsed {
		run.NotLive, run.NotRefereed = model.TicketUsed, model.NotLive
	}
	if facts.Copied != nil {
		run.Flags = append(slices.Clip(run.Flags), *facts.Copied)
	}
	if rules.Holds(&run, facts.Restriction) {
		run.Status = model.Held
	}
	return Verdict{
		Run: run, SpendsTicket: facts.Ticket.Spends != nil && !facts.TicketUsed,
		Complaints: append(FlagComplaints(&run), RestrictionComplaints(facts.Restriction)...),
	}
}

// Holds reports whether a run must wait for a moderator before it ranks.
func (rules Rules) Holds(run *model.Run, restriction model.Restriction) bool {
	return restriction != model.Restriction{} || (rules.HoldFlagged && len(FlagComplaints(run)) > 0)
}

// FlagComplaints returns a complaint for each flag that a moderator should look at.
func FlagComplaints(run *model.Run) (complaints []string) {
	if run.Player.Division != model.Human {
		return nil
	}
	for _, flag := range run.Flags {
		// A player who has seen the deal may well remember where its apples fall.
		if flag.Name != evidence.FlagReaction || !run.PlayedBefore {
			complaints = append(complaints, "Flagged "+flag.Name+": "+flag.Detail)
		}
	}
	return complaints
}

// RestrictionComplaints says why a restriction holds a run.
func RestrictionComplaints(r model.Restriction) (complaints []string) {
	if r.DisqualifiedRunID != "" {
		complaints = append(complaints, "Held: it repeats this player's disqualified run "+r.DisqualifiedRunID+".")
	}
	if r.Barred {
		complaints = append(complaints, "Held: it repeats a run of a banned or deleted player.")
	}
	return complaints
}

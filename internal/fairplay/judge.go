// Package fairplay holds the rules that give a run its status, its tier and its disputes. They are pure functions.
package fairplay

import (
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/internal/fairplay/tickets"
	"github.com/snakeproof/snakeproof/internal/model"
)

// Rules are the operator's choices.
type Rules struct {
	// HoldFlagged keeps flagged runs of the human division unranked until a moderator rules.
	HoldFlagged bool
}

// Facts are what the service knows of a run, besides its result.
type Facts struct {
	Evidence   *evidence.Evidence
	Ticket     tickets.Verdict
	TicketUsed bool
	// ApplesReached is how many apples the player ate in their best ranked run of this deal.
	ApplesReached int
	// Ledger is the evidence that is carried over from the player's earlier runs.
	Ledger []byte
	// Copied is the flag for a run that follows another player's, or nil.
	Copied      *model.Flag
	Restriction model.Restriction
	// Competition is the one in which the run is entered, or nil.
	Competition *model.Competition
	// Removed is true if its organiser has removed the player.
	Removed bool
}

// Judge completes a run that the simulation has verified or rejected, and returns its player's ledger after it.
func (rules Rules) Judge(run *model.Run, facts Facts) (ledger []byte) {
	run.NotLive, run.NotRefereed = facts.Ticket.NotLive, facts.Ticket.NotRefereed
	switch {
	case run.Status == model.Rejected:
		run.NotLive, run.NotRefereed = model.RunRejected, model.NotLive
	case facts.TicketUsed:
		run.NotLive, run.NotRefereed = model.TicketUsed, model.NotLive
	}
	if facts.Competition != nil {
		run.Competition.NotCounted = whyNotCounted(run, facts)
	}
	if run.Status == model.Rejected {
		return facts.Ledger
	}

	run.Flags, ledger = facts.flags(run)
	if rules.Holds(run, facts.Restriction) {
		run.Status = model.Held
	}
	return ledger
}

func (facts Facts) flags(run *model.Run) (flags []model.Flag, ledger []byte) {
	// A player may remember the apples that they have eaten before. But a fresh deal is meant to be played unseen.
	known := facts.ApplesReached
	if facts.Ticket.Fresh {
		known = 0
	}
	if run.ByPerson() {
		flags, ledger = facts.Evidence.Verdict(known, facts.Ledger)
	} else { // a declared program's runs add nothing to what is held against its player
		flags, _ = facts.Evidence.Verdict(known, nil)
		ledger = facts.Ledger
	}
	if facts.Copied != nil {
		flags = append(flags, *facts.Copied)
	}
	return flags, ledger
}

// Doubted reports whether a run has a flag that a moderator should look at.
func Doubted(run *model.Run) bool { return run.ByPerson() && len(run.Flags) > 0 }

// Holds reports whether a run must wait for a moderator before it ranks.
func (rules Rules) Holds(run *model.Run, restriction model.Restriction) bool {
	return restriction != model.Restriction{} || (rules.HoldFlagged && Doubted(run))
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

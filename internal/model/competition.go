package model

import (
	"time"

	"github.com/snakeproof/snakeproof/replay"
)

// Requirement says how a run must have been played to count in a competition.
type Requirement string

// The requirements.
const (
	RequireVerified Requirement = "verified"
	RequireLive     Requirement = "live"
	RequireRefereed Requirement = "refereed"
)

// State is how far a competition has come.
type State string

// The states, in order.
const (
	Upcoming State = "upcoming"
	Open     State = "open"
	Ended    State = "ended"
	Final    State = "final"
	// Cancelled can follow any state but the final one.
	Cancelled State = "cancelled"
)

// Competition is a contest over some rounds, each of one game. Once it has Begun, only its name and its end
// can be changed.
type Competition struct {
	// Seq is the number by which other tables and tickets refer to it. The API shows only ID.
	Seq      int64
	ID, Name string
	Mode     Mode
	// Clock is empty if the mode has its own tick.
	Clock    replay.Clock
	Division Division
	// AdmitsPeople is true for a bot contest in which the human division can enter its programs too.
	AdmitsPeople bool
	// Invite is the secret that lets a player into a private competition. It is empty for a public one.
	Invite string
	Rounds int
	// Shared is true if each round has one secret deal for all players, and false if each attempt has its own.
	Shared bool
	// Attempts is for each player and round, or 0 for no limit.
	Attempts int
	Require  Requirement

	// Tickets are issued from StartsAt until EndsAt, and runs count until ClosesAt.
	StartsAt, EndsAt, ClosesAt time.Time
	CreatedAt                  time.Time
	FinalAt                    *time.Time
	// Begun is true once a ticket has been issued.
	Begun, Cancelled bool
}

// Private reports whether only those who are invited can enter.
func (c *Competition) Private() bool { return c.Invite != "" }

// Admits reports whether the players of a division can enter.
func (c *Competition) Admits(division Division) bool { return c.AdmitsPeople || division == c.Division }

// Deals names the kind of deals, as the API and the journal do.
func (c *Competition) Deals() string {
	if c.Shared {
		return "shared"
	}
	return "fresh"
}

// Grace is how long runs still count after the last ticket.
func (c *Competition) Grace() time.Duration { return c.ClosesAt.Sub(c.EndsAt) }

// StateAt returns the competition's state at a time.
func (c *Competition) StateAt(now time.Time) State {
	switch {
	case c.Cancelled:
		return Cancelled
	case c.FinalAt != nil:
		return Final
	case now.Before(c.StartsAt):
		return Upcoming
	case now.Before(c.ClosesAt):
		return Open
	}
	return Ended
}

// Over reports whether the competition has ended, is final or is cancelled.
func (c *Competition) Over(now time.Time) bool {
	return c.Cancelled || c.FinalAt != nil || !now.Before(c.ClosesAt)
}

// NotCountedReason says why a run does not count in its competition. It is empty for one that does.
type NotCountedReason string

// The reasons that are not also a [NotLiveReason]. Those that are come first:
// rejected, wrong_player, wrong_deal and ticket_used.
const (
	TooLate         NotCountedReason = "too_late"
	EntrantRemoved  NotCountedReason = "removed"
	NeedsLive       NotCountedReason = "not_live"
	NeedsRefereeing NotCountedReason = "not_refereed"
)

// Participation is a run's part in the competition whose ticket it came with.
type Participation struct {
	// Seq and ID are the competition's.
	Seq        int64
	ID         string
	Round      int
	NotCounted NotCountedReason
	// SealedUntil is nil unless the deal is shared.
	SealedUntil *time.Time
	// BotContest is true if the competition [Competition.AdmitsPeople]. The run is then a program's, whoever sent it.
	BotContest bool
}

// Counted reports whether the run met a competition's rules when it arrived.
func (p Participation) Counted() bool { return p.Seq != 0 && p.NotCounted == "" }

// SealedAt reports whether the run's deal is secret at a time.
func (p Participation) SealedAt(now time.Time) bool {
	return p.SealedUntil != nil && now.Before(*p.SealedUntil)
}

// ByPerson reports whether the run is offered as a person's own play, so that its flags count against it.
func (r *Run) ByPerson() bool { return r.Player.Division == Human && !r.Competition.BotContest }

// ByPersonsProgram reports whether the run is a person's entry in a bot contest, and so is none of their own play.
func (r *Run) ByPersonsProgram() bool { return r.Player.Division == Human && r.Competition.BotContest }

// CompetitionOnly reports whether the run ranks nowhere but in its competition. That is so on a shared deal, and for
// a person's program.
func (r *Run) CompetitionOnly() bool { return r.Competition.SealedUntil != nil || r.ByPersonsProgram() }

package model

import (
	"time"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// Status is a run's standing. Only a verified run ranks.
type Status string

// The statuses.
const (
	Verified     Status = "verified"
	Rejected     Status = "rejected"
	Held         Status = "held"
	Disqualified Status = "disqualified"
)

// NotLiveReason says why a run is not live. It is empty for one that is.
type NotLiveReason string

// The reasons, in the order in which they apply.
const (
	RunRejected   NotLiveReason = "rejected"
	NoTicket      NotLiveReason = "no_ticket"
	InvalidTicket NotLiveReason = "invalid_ticket"
	WrongPlayer   NotLiveReason = "wrong_player"
	WrongDeal     NotLiveReason = "wrong_deal"
	TicketUsed    NotLiveReason = "ticket_used"
	TooFast       NotLiveReason = "too_fast"
	TooSlow       NotLiveReason = "too_slow"
)

// NotRefereedReason says why a run is not refereed. It is empty for one that is.
type NotRefereedReason string

// The reasons, in the order in which they apply.
const (
	NotLive      NotRefereedReason = "not_live"
	OpenDeal     NotRefereedReason = "open_deal"
	NoStamp      NotRefereedReason = "no_stamp"
	InvalidStamp NotRefereedReason = "invalid_stamp"
	OtherInputs  NotRefereedReason = "other_inputs"
	Gap          NotRefereedReason = "gap"
	OffPace      NotRefereedReason = "off_pace"
)

// Run is a stored submission.
type Run struct {
	// Seq orders the runs of a board by acceptance. The API shows only ID.
	Seq         int64
	ID          string
	Player      Player
	Season      Season
	Board       engine.Board
	Game        uint32
	Clock       replay.Clock
	Result      engine.Result
	SubmittedAt time.Time
	// Client names the program that sent the run. It may be empty.
	Client string

	Status Status
	// Code and Detail say why a rejected run was rejected.
	Code   replay.Code
	Detail string
	Flags  []Flag
	// Reviewed is true once a moderator has kept the run.
	Reviewed bool

	NotLive     NotLiveReason
	NotRefereed NotRefereedReason
	// Daily is true for a run on the deal of the day on which it was accepted.
	Daily bool
	// RepeatedAt is when the player first sent a run that this one repeats without scoring more.
	RepeatedAt *time.Time

	// Competition is the zero value unless the run came with a competition's ticket.
	Competition Participation
	// Sealed is true if the run's deal was still secret when it was read. See [Run.Hidden].
	Sealed   bool
	revealed bool

	// History lists the rulings on the run, oldest first. Only the reads that say so fill it in.
	History []Action
}

// Live reports whether the run was played on a ticket, in real time.
func (r *Run) Live() bool { return r.NotLive == "" }

// Refereed reports whether the run was also reported piece by piece, at its true pace.
func (r *Run) Refereed() bool { return r.NotRefereed == "" }

// RepeatsEarlierSeason reports whether the run only repeats one from before its season, and so does not count in it.
func (r *Run) RepeatsEarlierSeason() bool {
	return r.RepeatedAt != nil && r.Season.StartedAt != nil && !r.RepeatedAt.After(*r.Season.StartedAt)
}

// WhyNotRanked says in plain words why the run counts on no leaderboard, or is empty for one that does.
func (r *Run) WhyNotRanked() string {
	switch {
	case r.Status == Rejected:
		return "it was rejected"
	case !r.Player.Ranks():
		return "its player is banned"
	case r.Status == Held:
		return "it is held until a moderator has looked at it"
	case r.Status != Verified:
		return "a moderator has disqualified it"
	case r.Result.Apples == 0:
		return "it has no apple"
	case r.CompetitionOnly():
		return "it can rank only in its competition"
	case r.RepeatsEarlierSeason():
		return "it repeats a run from an earlier season"
	}
	return ""
}

// RevealTo lets a sealed run be shown in full, if the reader is its owner or a moderator.
func (r *Run) RevealTo(reader Caller) {
	r.revealed = reader.Moderates() || reader.Role == PlayerRole && reader.ID == r.Player.ID
}

// Hidden reports whether all that could give the run's game number away must be kept from its reader.
func (r *Run) Hidden() bool { return r.Sealed && !r.revealed }

// Restriction says why a run must wait for a moderator, whatever its flags. The zero value is no reason.
type Restriction struct {
	// DisqualifiedRunID names an earlier run of the player's that this one repeats, give or take a few apples.
	DisqualifiedRunID string
	// Barred is true if it likewise repeats a run of a banned or deleted player.
	Barred bool
}

// Package event defines the journal's events. An event is one JSON object, on one line, with a type
// and a time:
//
//	{"type":"player.banned","at":"2026-12-25T09:30:00.25Z","player_id":"w4nd7xk2qe5bm3tvc5ty2rg6hv"}
//
// Events are stored and published as they were written, so a field may be added but never changed.
// None may hold a name, a reason, a token, an address, an external id or a secret game number.
package event

import (
	"cmp"
	"time"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// Type says what happened.
type Type string

// The types of the public log. Together they decide every rank.
const (
	RunAccepted    Type = "run.accepted"
	RunRuled       Type = "run.ruled" // its status changed, or a moderator kept it
	PlayerBanned   Type = "player.banned"
	PlayerUnbanned Type = "player.unbanned"
	PlayerMoved    Type = "player.moved"
	PlayerDeleted  Type = "player.deleted"

	ModeCreated   Type = "mode.created" // for a mode that is not named after its board
	SeasonStarted Type = "season.started"

	CompetitionCreated   Type = "competition.created"
	CompetitionChanged   Type = "competition.changed"   // it has all the rules as they now are
	CompetitionCancelled Type = "competition.cancelled" // it has no standings, and its seals open
	EntrantRemoved       Type = "entrant.removed"       // the player leaves one competition's standings for good
	RunOpened            Type = "run.opened"            // its competition has ended, so it is no longer sealed
	CompetitionFinal     Type = "competition.final"     // nothing after it moves the standings; webhooks announce it too
	CompetitionStandings Type = "competition.standings" // a part of the final standings
)

// The types that only webhooks announce.
const (
	RecordSet     Type = "record.set"
	DisputeOpened Type = "dispute.opened"
	DisputeClosed Type = "dispute.closed"
)

// Event has the fields of every type. Those that a type does not use are left out of its JSON.
type Event struct {
	Type      Type      `json:"type"`
	At        time.Time `json:"at"`
	RunID     string    `json:"run_id,omitzero"`
	PlayerID  string    `json:"player_id,omitzero"`
	DisputeID string    `json:"dispute_id,omitzero"`
	// Division is the player's: when the run was accepted, or after the move.
	Division string `json:"division,omitzero"`
	// Status and Reviewed are the run's after the event.
	Status   string `json:"status,omitzero"`
	Reviewed bool   `json:"reviewed,omitzero"`

	// Mode and Season are missing from a run that was accepted before there were modes. See [Event.ModeAndSeason].
	Mode         string        `json:"mode,omitzero"`
	Season       int           `json:"season,omitzero"`
	ModeRules    engine.Rules  `json:"mode_rules,omitzero"`
	Board        engine.Board  `json:"board,omitzero"`
	Game         uint32        `json:"game,omitzero"`
	Clock        replay.Clock  `json:"clock,omitzero"`
	ReplaySHA256 string        `json:"replay_sha256,omitzero"`
	Result       engine.Result `json:"result,omitzero"`
	Live         bool          `json:"live,omitzero"`
	Refereed     bool          `json:"refereed,omitzero"`
	Flagged      bool          `json:"flagged,omitzero"`
	// Daily is true for a run on the deal of the day on which it was accepted.
	Daily bool `json:"daily,omitzero"`
	// RepeatedAt is when the player first sent a run that this one repeats without scoring more.
	RepeatedAt *time.Time `json:"repeated_at,omitzero"`

	CompetitionID string `json:"competition_id,omitzero"`
	Rules         *Rules `json:"rules,omitzero"`
	Round         int    `json:"round,omitzero"`
	// Counted is true for a run that met its competition's rules when it arrived. It ranks there while it is verified.
	Counted bool `json:"counted,omitzero"`
	// BotContest is true for a run in a competition that admits people's programs. For as long as its player is in the
	// human division, it ranks only there.
	BotContest bool `json:"bot_contest,omitzero"`
	// SealedSHA256 stands in for Game and ReplaySHA256 when a run came with a shared deal's ticket. Such a run
	// ranks only in its competition. Its [RunOpened] event has both, and the Salt. See [Seal].
	SealedSHA256 string `json:"sealed_sha256,omitzero"`
	Salt         string `json:"salt,omitzero"`
	// Games are a final competition's shared deals, by round. Entrants is the number of its standings.
	Games    []uint32 `json:"games,omitzero"`
	Entrants int      `json:"entrants,omitzero"`
	// Offset is how many of the final standings came before these.
	Offset    int        `json:"offset,omitzero"`
	Standings []Standing `json:"standings,omitzero"`
}

// ModeAndSeason says where an accepted run ranks.
func (e *Event) ModeAndSeason() (mode string, season int) {
	return cmp.Or(e.Mode, e.Board.String()), cmp.Or(e.Season, 1)
}

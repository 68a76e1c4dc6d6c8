package event

import (
	"crypto/sha256"
	"slices"
	"time"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// Rules are a competition's. After its first ticket, only EndsAt can change.
type Rules struct {
	// Mode is missing from a competition that was made before there were modes. It is then the board's.
	Mode     string       `json:"mode,omitzero"`
	Board    engine.Board `json:"board"`
	Clock    replay.Clock `json:"clock,omitzero"`
	Division string       `json:"division"`
	// AdmitsPeople is true for a bot contest that ranks the players of both divisions.
	AdmitsPeople bool `json:"admits_people,omitzero"`
	Private      bool `json:"private,omitzero"`
	Rounds       int  `json:"rounds"`
	// Deals is "fresh" or "shared".
	Deals string `json:"deals"`
	// Attempts is for each player and round, or 0 for no limit.
	Attempts int `json:"attempts,omitzero"`
	// Require is "verified", "live" or "refereed".
	Require      string    `json:"require"`
	StartsAt     time.Time `json:"starts_at"`
	EndsAt       time.Time `json:"ends_at"`
	GraceSeconds int       `json:"grace_seconds"`
}

// Standing is a player's final place in a competition.
type Standing struct {
	Rank         int    `json:"rank"`
	PlayerID     string `json:"player_id"`
	Score        int64  `json:"score"`
	Ticks        int64  `json:"ticks"`
	RoundsPlayed int    `json:"rounds_played"`
	Wins         int    `json:"wins"`
}

// Seal returns the SHA-256 of a salt followed by a replay's SHA-256, both as bytes.
func Seal(salt, replaySHA256 []byte) [sha256.Size]byte {
	return sha256.Sum256(slices.Concat(salt, replaySHA256))
}

package model

import (
	"time"

	"github.com/snakeproof/snakeproof/engine"
)

// Division keeps people and programs on separate leaderboards.
type Division string

// The divisions.
const (
	Human Division = "human"
	Bot   Division = "bot"
)

// Check refuses anything but the two divisions.
func (d Division) Check() error {
	if d != Human && d != Bot {
		return Refuse(InvalidParameter, "division must be human or bot")
	}
	return nil
}

// Player is an account.
type Player struct {
	// Seq is the number by which other tables refer to the player. The API shows only ID.
	Seq        int64
	ID, Name   string
	Division   Division
	Banned     bool
	NameLocked bool
	// Deleted is true while the player's data is being erased.
	Deleted   bool
	CreatedAt time.Time
}

// Ranks reports whether the player's runs count on leaderboards.
func (p Player) Ranks() bool { return !p.Banned && !p.Deleted }

// Stats sums up a player's verified runs in one season.
type Stats struct {
	Season       Season
	Board        engine.Board
	Runs, Apples int
	Ends         map[engine.Outcome]int
	BestScore    int
	BestRunID    string
	// Rank is the all-time rank, or 0 for none.
	Rank int
}

// Moderator is a named token that can rule on runs and players.
type Moderator struct {
	ID, Name  string
	CreatedAt time.Time
	RevokedAt *time.Time
	// Suspended is set by a restore, which cannot tell whether they were revoked since its backup.
	Suspended bool
}

// Role is a kind of credential.
type Role string

// The roles.
const (
	Anonymous     Role = ""
	PlayerRole    Role = "player"
	ModeratorRole Role = "moderator"
	AdminRole     Role = "admin"
)

// Caller is who makes a request.
type Caller struct {
	Role Role
	// ID is a player's or a moderator's, and Seq is a player's.
	ID  string
	Seq int64
}

// Moderates reports whether the caller may do what a moderator may.
func (c Caller) Moderates() bool { return c.Role == ModeratorRole || c.Role == AdminRole }

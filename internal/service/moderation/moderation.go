// Package moderation carries out rulings on runs, and changes and deletions of players.
//
// Each takes effect in one short transaction, under an exclusive lock on the player, which also
// records a job. The job does all that follows, however many runs the player has, in small steps.
// The service commits, and calls [Moderation.Finish] before it says that the change is made.
package moderation

import (
	"github.com/snakeproof/snakeproof/internal/fairplay"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
)

// Moderation is safe for concurrent use.
type Moderation struct {
	DB       *store.DB
	Accounts *accounts.Accounts
	Rules    fairplay.Rules
}

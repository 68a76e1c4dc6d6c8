// Package accounts keeps players with their names, tokens and friends, moderators, and sign-in links.
package accounts

import (
	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/snakeproof/snakeproof/internal/model/names"
	"github.com/snakeproof/snakeproof/internal/store"
)

// Config is what the operator chooses.
type Config struct {
	AdminToken string
	// ClosedRegistration leaves the making of players to the admin.
	ClosedRegistration bool
	// BlockedNames are words that a name may not hold. A * at either end stands for any text.
	BlockedNames []string
}

// Accounts does what depends on the configuration. It is safe for concurrent use.
type Accounts struct {
	config    Config
	adminHash TokenHash
	db        *store.DB
	blocked   names.Blocklist
	recent    *lru.Cache[TokenHash, recentPlayer]
}

// New returns the accounts in a database.
func New(db *store.DB, config Config) *Accounts {
	recent, _ := lru.New[TokenHash, recentPlayer](maxRecentTokens) // It fails only on a size of zero.
	return &Accounts{
		config:    config,
		adminHash: HashToken(config.AdminToken),
		db:        db,
		blocked:   names.NewBlocklist(config.BlockedNames),
		recent:    recent,
	}
}

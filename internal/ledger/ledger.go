// Package ledger keeps players, runs, tickets and rulings in Postgres, and holds the rules that
// govern them. Each method writes in one transaction. It knows nothing of HTTP.
//
// All writes, from every instance, take turns under one advisory lock. That makes the order of
// acceptance, ranks and repeats exact with no further locking. Submissions that wait for their
// turn are committed together, so the lock is taken once for many.
package ledger

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/receipt"
)

// Config is what the operator chooses. Only DatabaseURL is required.
type Config struct {
	// DatabaseURL is that of a migrated database.
	DatabaseURL string
	// ReplicaURL is that of a streaming replica, from which leaderboard pages are then read.
	ReplicaURL string
	// Pooled says that the URLs lead to a transaction pooler, where prepared statements do not last.
	Pooled bool

	Boards     []engine.Board
	AdminToken string
	// ClosedRegistration leaves the making of players to the admin.
	ClosedRegistration bool
	// BlockedNames are words that a name may not hold. A * at either end stands for any text.
	BlockedNames []string
	// HoldFlagged keeps flagged runs of the human division unranked until a moderator rules.
	HoldFlagged bool
	// ReceiptKey signs receipts in place of the key in the database.
	ReceiptKey string

	Now func() time.Time
	Log *slog.Logger
}

// Ledger is an open database. It is safe for concurrent use.
type Ledger struct {
	config           Config
	primary, replica *pgxpool.Pool
	blocked          blocklist
	secrets          secrets
	fileSigner       *receipt.Signer
	intake           *intake
}

// Open connects to the database, and makes the keys that all instances share if it has none yet.
func Open(ctx context.Context, config Config) (_ *Ledger, err error) {
	if config.Now == nil {
		config.Now = time.Now
	}
	if config.Log == nil {
		config.Log = slog.New(slog.DiscardHandler)
	}
	l := &Ledger{config: config, blocked: newBlocklist(config.BlockedNames)}
	l.intake = startIntake(l.acceptAll)
	defer func() {
		if err != nil {
			l.Close()
		}
	}()
	if l.primary, err = connect(ctx, config.DatabaseURL, config.Pooled); err != nil {
		return nil, fmt.Errorf("database: %w", err)
	}
	if config.ReplicaURL != "" {
		if l.replica, err = connect(ctx, config.ReplicaURL, config.Pooled); err != nil {
			return nil, fmt.Errorf("replica: %w", err)
		}
	}
	if l.secrets, err = l.loadSecrets(ctx); err != nil {
		return nil, fmt.Errorf("load secrets: %w", err)
	}
	if err := l.prepareReceiptKey(ctx); err != nil {
		return nil, fmt.Errorf("receipt key: %w", err)
	}
	return l, nil
}

// Close finishes the commit in progress and disconnects.
func (l *Ledger) Close() {
	l.intake.stop()
	for _, pool := range []*pgxpool.Pool{l.primary, l.replica} {
		if pool != nil {
			pool.Close()
		}
	}
}

// now is the present as Postgres will store it.
func (l *Ledger) now() time.Time {
	return l.config.Now().UTC().Truncate(time.Microsecond)
}

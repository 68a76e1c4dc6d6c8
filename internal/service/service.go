// Package service puts the service's parts together on one database, and runs its background work.
package service

import (
	"context"
	"fmt"
	"log/slog"
	"net/url"
	"sync"
	"time"

	"github.com/snakeproof/snakeproof/internal/store/modes"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/fairplay"
	"github.com/snakeproof/snakeproof/internal/fairplay/tickets"
	"github.com/snakeproof/snakeproof/internal/publiclog"
	"github.com/snakeproof/snakeproof/internal/service/intake"
	"github.com/snakeproof/snakeproof/internal/service/moderation"
	"github.com/snakeproof/snakeproof/internal/service/reconcile"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
)

// Config is what the operator chooses. Only DatabaseURL is required.
type Config struct {
	// DatabaseURL is that of a migrated database.
	DatabaseURL string
	// ReplicaURL is that of a streaming replica, from which leaderboard pages are then read.
	ReplicaURL string
	// Pooled says that the URLs lead to a transaction pooler.
	Pooled bool

	// Boards each get a mode of their name, if they have none.
	Boards     []engine.Board
	AdminToken string
	// ClosedRegistration leaves the making of players to the admin.
	ClosedRegistration bool
	// BlockedNames are words that a name may not hold.
	BlockedNames []string
	// HoldFlagged keeps flagged runs of the human division unranked until a moderator rules.
	HoldFlagged bool
	// ReceiptKey signs receipts and checkpoints in place of the key in the database.
	ReceiptKey string
	// KeyRotations are the notes in which ReceiptKey's predecessors each named the next.
	KeyRotations []string
	// KeepRejected is how long an undisputed rejected attempt is kept. Zero is for ever.
	KeepRejected time.Duration
	// PublicURL is the address at which people reach the service, with no slash at its end. It may be nil.
	PublicURL *url.URL

	Now func() time.Time
	Log *slog.Logger
}

// Service is safe for concurrent use.
type Service struct {
	Config     Config
	DB         *store.DB
	Accounts   *accounts.Accounts
	Dealer     *tickets.Dealer
	Signing    *publiclog.Signing
	Intake     *intake.Intake
	Moderation *moderation.Moderation

	stop    context.CancelFunc
	working sync.WaitGroup
	metrics *prometheus.Registry
	// settling has a channel for each player whose jobs a request is working on. It is closed when that ends.
	settling sync.Map
}

// Open connects to the database, and makes the keys that all instances share if it has none yet.
func Open(ctx context.Context, config Config) (*Service, error) {
	s, err := assemble(ctx, config)
	if err != nil {
		return nil, err
	}
	if err = s.finishRestore(ctx); err != nil {
		err = fmt.Errorf("look for an unfinished restore: %w", err)
	} else if err = s.loadKeys(ctx); err != nil {
		err = fmt.Errorf("load the keys: %w", err)
	} else if err = s.addBoards(ctx); err != nil {
		err = fmt.Errorf("--boards: %w", err)
	}
	if err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// addBoards writes only if it must, so that a start does not wait for a standby.
func (s *Service) addBoards(ctx context.Context) error {
	boards := s.Config.Boards
	if len(boards) == 0 {
		return nil
	}
	lacking, err := store.Read(ctx, s.DB.Reads, func(tx *store.Tx) (bool, error) { return modes.LackBoards(tx, boards) })
	if err != nil || !lacking {
		return err
	}
	return s.DB.Writes.Write(ctx, func(tx *store.Tx) error { return modes.AddBoards(tx, boards) })
}

// assemble connects to the database, and returns a service that has no keys yet.
func assemble(ctx context.Context, config Config) (*Service, error) {
	if config.Now == nil {
		config.Now = time.Now
	}
	if config.Log == nil {
		config.Log = slog.New(slog.DiscardHandler)
	}
	s := &Service{Config: config, Dealer: &tickets.Dealer{}, metrics: newRegistry(), stop: func() {}}
	var err error
	s.DB, err = store.Open(ctx, store.Config{
		URL: config.DatabaseURL, ReplicaURL: config.ReplicaURL, Pooled: config.Pooled,
		Now: config.Now, Log: config.Log, Metrics: s.Registerer(),
	})
	if err != nil {
		return nil, fmt.Errorf("database: %w", err)
	}
	rules := fairplay.Rules{HoldFlagged: config.HoldFlagged}
	s.Accounts = accounts.New(s.DB, accounts.Config{
		AdminToken: config.AdminToken, ClosedRegistration: config.ClosedRegistration, BlockedNames: config.BlockedNames,
	})
	s.Intake = intake.New(s.DB, s.Dealer, rules, s.Registerer())
	s.Moderation = &moderation.Moderation{DB: s.DB, Accounts: s.Accounts, Rules: rules}
	return s, nil
}

func (s *Service) loadKeys(ctx context.Context) (err error) {
	if s.Dealer.DealKey, err = publiclog.Secret(ctx, s.DB, "deals"); err != nil {
		return err
	}
	if s.Dealer.TicketKey, err = publiclog.Secret(ctx, s.DB, "tickets"); err != nil {
		return err
	}
	s.Signing, err = publiclog.OpenSigning(ctx, s.DB, s.Config.ReceiptKey, s.Config.KeyRotations)
	return err
}

// Checker returns a checker of the whole database, which tells each difference to report.
func (s *Service) Checker(report func(difference string)) *reconcile.Checker {
	return &reconcile.Checker{DB: s.DB, Dealer: s.Dealer, Report: report}
}

// RotateKey replaces the signing key in the database, and returns the new verifier key.
func (s *Service) RotateKey(ctx context.Context) (verifier string, err error) {
	err = s.DB.Writes.Write(ctx, func(tx *store.Tx) (err error) {
		verifier, err = publiclog.Rotate(tx)
		return err
	})
	return verifier, err
}

// Close stops the background work, finishes the commits in progress, and disconnects.
func (s *Service) Close() {
	s.stop()
	s.working.Wait()
	s.Intake.Wait()
	s.DB.Close()
}

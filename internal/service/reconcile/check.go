package reconcile

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"sync"

	"github.com/snakeproof/snakeproof/internal/store/modes"

	"github.com/snakeproof/snakeproof/internal/fairplay/tickets"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
	"github.com/snakeproof/snakeproof/internal/store/jobs"
)

// Checked is how much was compared, and how many differences were found.
type Checked struct{ Runs, Entries, Differences int }

// Checker compares the whole database, beside a running service or without one.
// It skips the players who have a job, since their standings have yet to follow a change.
type Checker struct {
	DB     *store.DB
	Dealer *tickets.Dealer
	// Report is told each difference.
	Report func(difference string)

	mends   bool
	mu      sync.Mutex
	checked Checked
}

// Check simulates every stored run again, and compares the journal and all that is derived. It changes nothing.
func (c *Checker) Check(ctx context.Context) (Checked, error) {
	err := c.run(ctx, c.checkJournal)
	return c.checked, err
}

// Rebuild restores all that is derived from the runs, and reports what it mends.
func (c *Checker) Rebuild(ctx context.Context) (Checked, error) {
	c.mends = true
	err := c.run(ctx)
	return c.checked, err
}

type pass func(context.Context, *store.Tx) error

// run gives each pass a snapshot of its own, so that it sees what the one before has mended. The
// tallies come before the entries, which cannot change while their tally is damaged.
func (c *Checker) run(ctx context.Context, more ...pass) error {
	passes := []pass{c.checkRuns, c.checkTallies, c.checkCompetitions, c.checkStats, c.checkRepeats, c.checkCopies}
	for _, pass := range append(passes, more...) {
		if err := c.DB.Snapshot(ctx, func(tx *store.Tx) error { return pass(ctx, tx) }); err != nil {
			return err
		}
	}
	return c.checkEntries(ctx)
}

func (c *Checker) differs(format string, args ...any) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.checked.Differences++
	c.Report(fmt.Sprintf(format, args...))
}

func (c *Checker) mend(ctx context.Context, work func(*store.Tx) error) error {
	if !c.mends {
		return nil
	}
	return c.DB.Background.Write(ctx, work)
}

func playerID(tx *store.Tx, seq int64) (string, error) {
	found, err := accounts.BySeq(tx, seq)
	if len(found) == 0 {
		return "unknown", err
	}
	return found[0].ID, nil
}

var faultWords = map[faultKind]string{
	unearned: "has an entry that no run earns",
	missing:  "lacks the entry that a run earns",
	beaten:   "has an entry that is not that of their best run",
}

// checkEntries takes a new snapshot for each step, since an entry that one step removes may hide a fault.
func (c *Checker) checkEntries(ctx context.Context) error {
	for at := Start(math.MinInt64); at.Stage != Done; {
		var next Cursor
		faults, err := store.Read(ctx, c.DB.Reads, func(tx *store.Tx) (faults []fault, err error) {
			var passed int
			if faults, next, passed, err = scan(tx, at, math.MinInt64, math.MaxInt64); err != nil {
				return nil, err
			}
			c.checked.Entries += passed
			return c.reportFaults(tx, faults)
		})
		if err == nil && c.mends {
			next, err = resumeAfterFix(at, next, math.MinInt64, faults), fix(ctx, c.DB.Background, faults, false)
		}
		if err != nil {
			return err
		}
		at = next
	}
	return nil
}

// reportFaults returns the faults that it reported.
func (c *Checker) reportFaults(tx *store.Tx, faults []fault) ([]fault, error) {
	busy, err := jobs.Players(tx)
	if err != nil {
		return nil, err
	}
	faults = slices.DeleteFunc(faults, func(f fault) bool { return f.kind == notBest || slices.Contains(busy, f.Player) })
	for _, f := range faults {
		id, playerErr := playerID(tx, f.Player)
		season, _, err := modes.SeasonBySeq(tx, f.Leaderboard.Season())
		if err := cmp.Or(playerErr, err); err != nil {
			return nil, err
		}
		c.differs("leaderboard %s: player %q %s", f.Leaderboard.Address(season), id, faultWords[f.kind])
	}
	return faults, nil
}

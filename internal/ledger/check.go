package ledger

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"math"
	"runtime"
	"sync"

	"github.com/jackc/pgx/v5"
	"golang.org/x/sync/errgroup"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/standings"
	"github.com/snakeproof/snakeproof/replay"
)

// Checked is how much [Ledger.Check] compared, and how many differences it found.
type Checked struct{ Runs, Entries, Differences int }

type checker struct {
	ledger *Ledger
	report func(string)
	mu     sync.Mutex
	Checked
}

// Check simulates every stored run again, works out every leaderboard again, and reports each
// difference from what is stored. It reads one snapshot and takes no lock, so the service can go on.
func (l *Ledger) Check(ctx context.Context, report func(difference string)) (Checked, error) {
	c := &checker{ledger: l, report: report}
	err := pgx.BeginTxFunc(ctx, l.primary, snapshot, func(tx pgx.Tx) error {
		if err := c.checkRuns(ctx, tx); err != nil {
			return fmt.Errorf("check runs: %w", err)
		}
		if err := c.checkEntries(ctx, tx); err != nil {
			return fmt.Errorf("check entries: %w", err)
		}
		miscounted, err := standings.Miscounted(ctx, tx)
		for _, leaderboard := range miscounted {
			c.differs("leaderboard %v: the counts behind its ranks do not match its entries", leaderboard)
		}
		return err
	})
	return c.Checked, err
}

func (c *checker) differs(format string, args ...any) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.Differences++
	c.report(fmt.Sprintf(format, args...))
}

func (c *checker) checkRuns(ctx context.Context, tx pgx.Tx) error {
	var simulations errgroup.Group
	simulations.SetLimit(runtime.GOMAXPROCS(0))
	defer simulations.Wait() //nolint:errcheck // none of them returns an error

	rows, _ := tx.Query(ctx, `SELECT `+runColumns+`, r.daily, r.digest, r.replay FROM runs r JOIN players p ON p.seq = r.player`)
	defer rows.Close()
	for rows.Next() {
		var (
			run               storedRun
			daily             bool
			digest, canonical []byte
		)
		if err := run.scan(rows, &daily, &digest, &canonical); err != nil {
			return fmt.Errorf("run %q: %w", run.ID, err)
		}
		c.Runs++
		simulations.Go(func() error {
			if difference := c.compare(&run.Run, daily, digest, canonical); difference != "" {
				c.differs("run %q: %s", run.ID, difference)
			}
			return nil
		})
	}
	return rows.Err()
}

// compare says how a stored run differs from its replay, if it does.
func (c *checker) compare(run *client.Run, daily bool, digest, canonical []byte) string {
	if sum := sha256.Sum256(canonical); !bytes.Equal(sum[:], digest) {
		return "its replay does not have the stored SHA-256"
	}
	r, _, err := replay.Parse(canonical)
	if err != nil {
		return fmt.Sprintf("its replay cannot be read: %v", err)
	}
	switch report := r.Verify(); {
	case r.Board != run.Board || r.Game != run.Game || r.Clock != run.Clock:
		return fmt.Sprintf("it is stored as %v game %d %q, but its replay is %v game %d %q", run.Board, run.Game, run.Clock, r.Board, r.Game, r.Clock)
	case report.Result != run.Result:
		return fmt.Sprintf("its stored result is %s, but the simulation gives %s", describeResult(run.Result), describeResult(report.Result))
	case (report.Verdict == replay.Verified) == (run.Status == client.Rejected):
		return fmt.Sprintf("its status is %s, but the simulation says %s", run.Status, report.Verdict)
	case daily != (run.Game == c.ledger.dailyGame(run.Board, run.SubmittedAt)):
		return "it is stored with the wrong daily deal"
	}
	return ""
}

// checkEntries goes through the players in steps, so that its memory does not grow with their number.
func (c *checker) checkEntries(ctx context.Context, tx pgx.Tx) error {
	const step = 2000
	for first := int64(math.MinInt64); ; {
		var last int64
		err := tx.QueryRow(ctx, `SELECT coalesce((SELECT seq FROM players WHERE seq >= $1 ORDER BY seq OFFSET $2 LIMIT 1), $3)`,
			first, step, int64(math.MaxInt64)).Scan(&last)
		if err != nil {
			return err
		}
		if err := c.checkEntriesOf(ctx, tx, first, last); err != nil || last == math.MaxInt64 {
			return err
		}
		first = last + 1
	}
}

func (c *checker) checkEntriesOf(ctx context.Context, tx pgx.Tx, first, last int64) error {
	offers, err := offersOf(ctx, tx, first, last)
	if err != nil {
		return err
	}
	stored, err := standings.OfPlayers(ctx, tx, first, last)
	if err != nil {
		return err
	}
	c.Entries += len(stored)
	type wrongSeat struct {
		standings.Seat
		how string
	}
	var wrong []wrongSeat
	earned := standings.Best(offers)
	for _, entry := range stored {
		if best, ok := earned[entry.Seat]; !ok {
			wrong = append(wrong, wrongSeat{entry.Seat, "has an entry that no run earns"})
		} else if best != entry.Position {
			wrong = append(wrong, wrongSeat{entry.Seat, "has an entry that is not that of their best run"})
		}
		delete(earned, entry.Seat)
	}
	for seat := range earned {
		wrong = append(wrong, wrongSeat{seat, "lacks the entry that a run earns"})
	}
	for _, seat := range wrong {
		var id string
		if err := tx.QueryRow(ctx, `SELECT coalesce((SELECT id FROM players WHERE seq = $1), 'unknown')`, seat.Player).Scan(&id); err != nil {
			return err
		}
		c.differs("leaderboard %v: player %q %s", seat.Leaderboard, id, seat.how)
	}
	return nil
}

func describeResult(r engine.Result) string {
	return fmt.Sprintf("score %d, length %d, ticks %d, last apple on tick %d, %q", r.Score, r.Length, r.Ticks, r.LastAppleTick, r.Outcome)
}

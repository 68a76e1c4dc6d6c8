package reconcile

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/copies"
	"github.com/snakeproof/snakeproof/internal/store/journal"
	"github.com/snakeproof/snakeproof/internal/store/runs"
	"github.com/snakeproof/snakeproof/replay"
)

// checkRuns holds each run to its replay. Only its hashes are derived, so a rebuild mends nothing else here.
func (c *Checker) checkRuns(ctx context.Context, tx *store.Tx) error {
	var simulations errgroup.Group
	simulations.SetLimit(runtime.GOMAXPROCS(0))
	err := runs.EachRecord(tx, func(r *runs.Record) error {
		c.checked.Runs++
		simulations.Go(func() error {
			hashes, difference := c.compare(r)
			if difference != "" {
				if !c.mends {
					c.differs("run %q: %s", r.ID, difference)
				}
				return nil
			}
			if sameHashes(r, hashes) {
				return nil
			}
			c.differs("run %q: the hashes of its path are not those of its replay", r.ID)
			return c.mend(ctx, func(tx *store.Tx) error {
				runs.SaveHashes(tx, r.Seq, hashes)
				return nil
			})
		})
		return nil
	})
	if failure := simulations.Wait(); err == nil {
		err = failure
	}
	return err
}

// compare returns the hashes that a run's replay gives, and says how else the run differs from it, if it does.
func (c *Checker) compare(run *runs.Record) (none copies.Hashes, difference string) {
	if sha256.Sum256(run.Canonical) != run.ReplayDigest {
		return none, "its replay does not have the stored SHA-256"
	}
	r, _, err := replay.Parse(run.Canonical)
	if err != nil {
		return none, fmt.Sprintf("its replay cannot be read: %v", err)
	}
	report, found := evidence.Examine(r)
	switch {
	case r.Board != run.Board || r.Game != run.Game || r.Clock != run.Clock:
		return none, fmt.Sprintf("it is stored as %v game %d %q, but its replay is %v game %d %q",
			run.Board, run.Game, run.Clock, r.Board, r.Game, r.Clock)
	case report.Result != run.Result:
		return none, fmt.Sprintf("its stored result is %s, but the simulation gives %s",
			describeResult(run.Result), describeResult(report.Result))
	case (report.Verdict == replay.Verified) == (run.Status == model.Rejected):
		return none, fmt.Sprintf("its status is %s, but the simulation says %s", run.Status, report.Verdict)
	case run.Daily != (run.Game == c.Dealer.DailyGame(run.Season.Mode, run.SubmittedAt)):
		return none, "it is stored with the wrong daily deal"
	}
	return copies.HashesOf(found, r.Board, r.Game, report.Result.Apples), ""
}

func describeResult(r engine.Result) string {
	return fmt.Sprintf("score %d, length %d, ticks %d, last apple on tick %d, %q",
		r.Score, r.Length, r.Ticks, r.LastAppleTick, r.Outcome)
}

func sameHashes(run *runs.Record, want copies.Hashes) bool {
	stored := run.Hashes
	if stored.Fingerprint == nil { // a run of the first release, until AddFingerprints reaches it
		return slices.Equal(stored.Repeats, want.Repeats)
	}
	return slices.Equal(stored.Repeats, want.Repeats) && slices.Equal(stored.Prefixes, want.Prefixes) &&
		slices.Equal(stored.Fingerprint, want.Fingerprint) && (run.Unindexed || slices.Equal(stored.Keys, want.Keys))
}

// checkJournal makes sure that the journal has every accepted run, once and as it is stored.
func (c *Checker) checkJournal(_ context.Context, tx *store.Tx) error {
	journaled := 0
	err := journal.Public.Scan(tx, func(events []event.Event) error {
		accepted := map[string]event.Event{}
		var ids []string
		for _, e := range events {
			if e.Type != event.RunAccepted {
				continue
			}
			if _, twice := accepted[e.RunID]; twice {
				c.differs("run %q: the journal has it twice", e.RunID)
			}
			accepted[e.RunID], ids = e, append(ids, e.RunID)
		}
		stored, err := runs.JournaledAs(tx, ids)
		journaled += len(stored)
		for _, run := range stored {
			e := accepted[run.ID]
			if cmp.Or(e.SealedSHA256, e.ReplaySHA256) != hex.EncodeToString(run.Digest) ||
				e.Result.Score != run.Score || e.Result.LastAppleTick != run.LastAppleTick {
				c.differs("run %q: the journal has another replay or result for it", run.ID)
			}
		}
		return err
	})
	if err != nil {
		return err
	}
	accepted, err := runs.CountAccepted(tx)
	if err == nil && accepted != journaled {
		c.differs("the journal has %d events for the %d accepted runs", journaled, accepted)
	}
	return err
}

// AddFingerprints indexes some of the runs that the first release stored, and returns how many.
func AddFingerprints(ctx context.Context, pool *store.Pool) (int, error) {
	const limit, maxBytes = 200, 1 << 20
	records, err := store.Read(ctx, pool, func(tx *store.Tx) ([]*runs.Record, error) {
		return runs.Unfingerprinted(tx, limit, maxBytes)
	})
	if len(records) == 0 {
		return 0, err
	}
	var banned []int64
	for _, record := range records {
		if record.Player.Banned {
			banned = append(banned, record.Seq)
		}
		// An empty fingerprint takes a damaged run off the list, for a check to report.
		record.Hashes.Fingerprint = evidence.Fingerprint{}
		if r, _, err := replay.Parse(record.Canonical); err == nil {
			if report, found := evidence.Examine(r); found.Fingerprint() != nil {
				record.Hashes = copies.HashesOf(found, r.Board, r.Game, report.Result.Apples)
			}
		}
	}
	return len(records), pool.Write(ctx, func(tx *store.Tx) error {
		tx.Lock("fingerprints", "")
		for _, record := range records {
			runs.SaveHashes(tx, record.Seq, record.Hashes)
			copies.AddKeys(tx, record.Seq, record.Hashes.IndexKeys(record.Result.Apples))
		}
		copies.Bar(tx, banned) // their prefixes were not known when the upgrade barred the rest
		return nil
	})
}

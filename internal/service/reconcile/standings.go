// Package reconcile compares what is derived with the runs that it is derived from, and mends the differences.
//
// A difference is found on a snapshot, with no lock held. It is then mended in a short transaction that
// looks again under the board's lock, so the service can go on meanwhile. A ruling is carried out in
// the same way: it changes a run or a player, and [Step] makes that player's entries follow.
package reconcile

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/snakeproof/snakeproof/internal/store/modes"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
	"github.com/snakeproof/snakeproof/internal/store/journal"
	"github.com/snakeproof/snakeproof/internal/store/leaderboards"
	"github.com/snakeproof/snakeproof/internal/store/runs"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

const (
	rowsPerScan  = 500
	faultsPerFix = 100
)

// Stage is a part of a walk through the standings.
type Stage int

// The standings are right if every entry is earned by its run, and no run earns a better one.
const (
	Entries Stage = iota
	Runs
	Done
)

// Cursor is how far a walk has come: past a player's leaderboard in the first stage, and past their run in the second.
type Cursor struct {
	Stage            Stage
	Player, Position int64
}

// Start is the cursor before a player's first entry.
func Start(player int64) Cursor { return Cursor{Entries, player, math.MinInt64} }

type faultKind int

const (
	unearned faultKind = iota // the entry's run does not earn it
	missing                   // the entry's run earns it, and its slot is empty
	beaten                    // the entry's run earns it, and its slot has a worse one
	notBest                   // the entry's run is its player's best, and their statistics do not say so
)

type fault struct {
	kind faultKind
	leaderboards.Entry
}

// Step makes a bounded part of one player's standings follow their runs. A player with few runs takes one step,
// and one transaction for each season. With announce, a run that takes first place is announced as a record.
func Step(ctx context.Context, pool *store.Pool, at Cursor, announce bool) (next Cursor, err error) {
	faults, err := store.Read(ctx, pool, func(tx *store.Tx) (faults []fault, err error) {
		faults, next, _, err = scan(tx, at, at.Player, at.Player)
		return faults, err
	})
	if err == nil && at.Stage == Entries && next.Stage != Done {
		faults, err = appendReplacements(ctx, pool, at.Player, faults)
	}
	if err != nil {
		return at, err
	}
	return resumeAfterFix(at, next, at.Player, faults), fix(ctx, pool, faults, announce)
}

// appendReplacements reads all of a player's runs, a part at a time, for the best that can take the place of each
// unearned entry. Without them, the player would be missing from those leaderboards until the second stage.
func appendReplacements(ctx context.Context, pool *store.Pool, player int64, faults []fault) ([]fault, error) {
	owners, err := store.Read(ctx, pool, func(tx *store.Tx) ([]model.Player, error) { return accounts.BySeq(tx, player) })
	if len(owners) == 0 {
		return faults, err
	}
	vacated := map[leaderboards.Slot]bool{}
	for _, f := range faults {
		// After a ban or a move, no run can take the place.
		if f.kind == unearned && owners[0].Ranks() && f.Leaderboard.Division() == owners[0].Division {
			vacated[f.Slot] = true
		}
	}
	var candidates []leaderboards.Entry
	for after := int64(math.MinInt64); len(vacated) > 0; {
		some, err := store.Read(ctx, pool, func(tx *store.Tx) ([]*model.Run, error) {
			return runs.After(tx, player, after, player, rowsPerScan)
		})
		if err != nil {
			return nil, err
		}
		if len(some) == 0 {
			break
		}
		for _, run := range some {
			candidates = leaderboards.AppendEntries(candidates, run)
		}
		best := leaderboards.Best(candidates)
		candidates = slices.DeleteFunc(candidates, func(e leaderboards.Entry) bool {
			return !vacated[e.Slot] || best[e.Slot] != e.Position
		})
		after = some[len(some)-1].Seq
	}
	for _, e := range candidates {
		faults = append(faults, fault{beaten, e})
	}
	return faults, nil
}

// resumeAfterFix repeats a scan of runs where the walk would otherwise miss a run that arrived between that
// scan and its fix. Such a run may have lost to the very entry that the fix removed.
func resumeAfterFix(at, next Cursor, first int64, faults []fault) Cursor {
	switch {
	case len(faults) == 0 || next.Stage == Entries:
		return next
	case at.Stage == Entries:
		return Cursor{Runs, first, math.MinInt64}
	case next.Stage == Done:
		return at
	}
	return next
}

// scan looks at the next part of the standings of the players numbered first to last.
// It also counts the entries that it passed.
func scan(tx *store.Tx, at Cursor, first, last int64) (faults []fault, next Cursor, passed int, err error) {
	if at.Stage == Entries {
		slot := leaderboards.Slot{Player: at.Player, Leaderboard: leaderboards.Leaderboard(at.Position)}
		entries, err := leaderboards.After(tx, slot, last, rowsPerScan)
		if err != nil {
			return nil, at, 0, err
		}
		stale, err := unearnedAmong(tx, entries)
		faults, passed = xslices.Map(stale, func(e leaderboards.Entry) fault { return fault{unearned, e} }), len(entries)
		if err != nil {
			return nil, at, 0, err
		}
		if passed == rowsPerScan {
			end := entries[passed-1]
			return faults, Cursor{Entries, end.Player, int64(end.Leaderboard)}, passed, nil
		}
		at = Cursor{Runs, first, math.MinInt64}
	}
	some, err := runs.After(tx, at.Player, at.Position, last, rowsPerScan)
	if err != nil {
		return nil, at, 0, err
	}
	if next = (Cursor{Stage: Done}); len(some) == rowsPerScan {
		next = Cursor{Runs, some[len(some)-1].Player.Seq, some[len(some)-1].Seq}
	}
	faults, err = appendUnplaced(tx, faults, some)
	return faults, next, passed, err
}

// unearnedAmong leaves competitions' entries, which are sums, to package competitions.
func unearnedAmong(tx *store.Tx, entries []leaderboards.Entry) ([]leaderboards.Entry, error) {
	holders, err := runs.BySeq(tx, xslices.Map(entries, func(e leaderboards.Entry) int64 { return e.Run }))
	return slices.DeleteFunc(slices.Clone(entries), func(e leaderboards.Entry) bool {
		return e.Leaderboard.IsCompetition() || earns(holders[e.Run], e)
	}), err
}

// appendUnplaced adds a fault for each place that one of the runs should have, once the unearned entries are gone.
func appendUnplaced(tx *store.Tx, faults []fault, some []*model.Run) ([]fault, error) {
	var earned []leaderboards.Entry
	for _, run := range some {
		earned = leaderboards.AppendEntries(earned, run)
	}
	best := leaderboards.Best(earned)
	earned = slices.DeleteFunc(earned, func(e leaderboards.Entry) bool { return best[e.Slot] != e.Position })
	stored, err := leaderboards.In(tx, xslices.Map(earned, func(e leaderboards.Entry) leaderboards.Slot { return e.Slot }))
	if err != nil {
		return nil, err
	}
	held := leaderboards.Best(stored)
	leaving := leaderboards.Best(xslices.Map(faults, func(f fault) leaderboards.Entry { return f.Entry }))
	for _, e := range earned {
		position, taken := held[e.Slot]
		_, leaves := leaving[e.Slot]
		switch {
		case !taken:
			faults = append(faults, fault{missing, e})
		case leaves || e.Compare(position) < 0:
			faults = append(faults, fault{beaten, e})
		}
	}
	better, err := runs.BetterThanBest(tx, runs.Seqs(some))
	for _, run := range some {
		if slices.Contains(better, run.Seq) {
			entry := leaderboards.Entry{Slot: leaderboards.MainSlot(run), Position: leaderboards.Position{Run: run.Seq}}
			faults = append(faults, fault{notBest, entry})
		}
	}
	return faults, err
}

// fix mends faults a few at a time. Those of one slot stay together, so that a player does not vanish in between.
func fix(ctx context.Context, pool *store.Pool, faults []fault, announce bool) error {
	slices.SortStableFunc(faults, func(a, b fault) int {
		return cmp.Or(cmp.Compare(a.Leaderboard, b.Leaderboard), cmp.Compare(a.Player, b.Player))
	})
	for len(faults) > 0 {
		season, n := faults[0].Leaderboard.Season(), 1
		for n < len(faults) && faults[n].Leaderboard.Season() == season &&
			(n < faultsPerFix || faults[n].Slot == faults[n-1].Slot) {
			n++
		}
		err := pool.Write(ctx, func(tx *store.Tx) error { return fixInSeason(tx, season, faults[:n], announce) })
		if err != nil {
			return err
		}
		faults = faults[n:]
	}
	return nil
}

func fixInSeason(tx *store.Tx, season model.SeasonSeq, faults []fault, announce bool) error {
	if err := modes.LockSeason(tx, season); err != nil {
		return err
	}
	accounts.LockAll(tx, xslices.Map(faults, func(f fault) int64 { return f.Player }), accounts.Shared)
	current, err := runs.BySeq(tx, xslices.Map(faults, func(f fault) int64 { return f.Run }))
	if err != nil {
		return err
	}
	var (
		change leaderboards.Change
		best   []int64
	)
	for _, f := range faults {
		switch run := current[f.Run]; {
		case f.kind == notBest:
			best = append(best, f.Run)
		case earns(run, f.Entry):
			change.Offer = append(change.Offer, f.Entry)
		default:
			change.Remove = append(change.Remove, f.Entry)
		}
	}
	if len(best) > 0 {
		runs.ImproveBest(tx, best)
	}
	for slot, position := range leaderboards.Best(change.Offer) {
		if run := current[position.Run]; announce && slot == leaderboards.MainSlot(run) {
			if err := announceRecord(tx, run, leaderboards.Entry{Slot: slot, Position: position}); err != nil {
				return err
			}
		}
	}
	return leaderboards.Apply(tx, change)
}

// earns reports whether a run, which may be nil, earns an entry.
func earns(run *model.Run, entry leaderboards.Entry) bool {
	return run != nil && slices.Contains(leaderboards.AppendEntries(nil, run), entry)
}

// announceRecord announces a run whose entry is about to take first place alone. An entry that has its place
// does not beat itself, so a step that is repeated announces nothing again.
func announceRecord(tx *store.Tx, run *model.Run, entry leaderboards.Entry) error {
	top, err := leaderboards.From(tx, entry.Leaderboard, leaderboards.Position{}, 1)
	if err == nil && (len(top.Entries) == 0 || entry.Key < top.Entries[0].Key) {
		record := journal.RunEvent(tx, event.RecordSet, run)
		record.Division = string(run.Player.Division)
		journal.Notices.Append(tx, record)
	}
	return err
}

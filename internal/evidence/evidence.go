// Package evidence looks for signs that a run was played by a program or
// copied from another run.
//
// A [Watcher] observes a replay's one simulation and sums it up leg by leg, a
// leg being the ticks from one apple to the next. Flags and hashes are both
// read from those legs. They depend only on the cells that the head visits,
// never on the presses, the clock or the claim, so padding a log changes
// nothing.
package evidence

import (
	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/replay"
)

// The names of the flags.
const (
	FlagCycle            = "cycle"
	FlagMachinePrecision = "machine_precision"
	FlagReaction         = "reaction"
	FlagCopied           = "copied"
)

// Audit is [audit.Of] with the flags filled in, from one simulation.
func Audit(r replay.Replay) audit.Audit {
	w := NewWatcher(r)
	a := audit.Of(r, w)
	a.Flags = w.Flags()
	return a
}

// Evidence is what one run shows of how it was played.
type Evidence struct{ Watcher }

// Examine verifies r and gathers its evidence, which is empty unless the run is
// verified and has an apple.
func Examine(r replay.Replay) (replay.Report, *Evidence) {
	e := &Evidence{*NewWatcher(r)}
	report := r.Verify()
	if report.Verdict == replay.Verified && report.Result.Apples > 0 {
		r.Verify(&e.Watcher)
	}
	return report, e
}

// RepeatHashes returns the hash of the whole path, and then of each stretch.
func (e *Evidence) RepeatHashes() []int64 {
	if len(e.legs) == 0 {
		return nil
	}
	hashes := []int64{e.Path()}
	for _, s := range e.Stretches() {
		hashes = append(hashes, s.Hash)
	}
	return hashes
}

// PathHashes returns the hashes that the whole path would have had if the run
// had stopped 1, 2, ... n apples earlier, as long as that leaves an apple.
func (e *Evidence) PathHashes(n int) []int64 {
	var hashes []int64
	for apples := len(e.legs) - 1; apples > 0 && len(hashes) < n; apples-- {
		hashes = append(hashes, e.hash(pathKind, 1, e.legs[:apples]))
	}
	return hashes
}

// A TickRange is the ticks from From to To, both included.
type TickRange struct{ From, To int }

// Idling returns the legs that took more ticks than the board has cells.
func (e *Evidence) Idling() []TickRange {
	ranges, tick := []TickRange{}, 0
	for _, l := range append(e.legs[:len(e.legs):len(e.legs)], e.current) {
		if int(l.ticks) > e.board.Cells() && len(ranges) < 50 {
			ranges = append(ranges, TickRange{tick + 1, tick + int(l.ticks)})
		}
		tick += int(l.ticks)
	}
	return ranges
}

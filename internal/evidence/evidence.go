// Package evidence looks for signs that a run was played by a program or
// copied from another run.
//
// [Examine] sums a run up leg by leg, a leg being the ticks from one apple to
// the next. Flags and hashes are both read from those legs. They depend only on
// the cells that the head visits, never on the presses, the clock or the claim,
// so padding a log changes nothing. docs/flags.md explains each method.
package evidence

import (
	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// The names of the flags.
const (
	FlagCycle            = "cycle"
	FlagMachinePrecision = "machine_precision"
	FlagReaction         = "reaction"
	FlagCopied           = "copied"
)

// Evidence is what one run shows of how it was played. It does not change once
// made, so it is safe for concurrent use.
type Evidence struct {
	run     replay.Replay
	digests []uint64 // of every leg: digests[i] ends with apple i+1

	// The rest covers the run up to where the watcher stopped.
	legs     []leg
	laps     lapRun
	reaction reactionResult
}

// Examine verifies r and gathers its evidence, which is empty unless the run is
// verified and has an apple.
func Examine(r replay.Replay) (replay.Report, *Evidence) {
	report := r.Verify()
	if report.Verdict != replay.Verified || report.Result.Apples == 0 {
		return report, &Evidence{}
	}
	appleTicks := r.Claim.AppleTicks // true, since the run is verified
	if appleTicks == nil {
		game, _ := engine.New(r.Board, r.Game)
		appleTicks, _ = game.Play(r.Inputs.String())
	}
	return report, gather(r, report.Result, appleTicks)
}

// Audit is [audit.Of] with the flags filled in. A rejected run gets the flags
// of the part that could be played.
func Audit(r replay.Replay) audit.Audit {
	a := audit.Of(r)
	if a.Verdict == replay.Invalid {
		return a
	}
	appleTicks := make([]int, len(a.Apples))
	for i, apple := range a.Apples {
		appleTicks[i] = apple.Tick
	}
	a.Flags = gather(r, a.Result, appleTicks).Flags()
	return a
}

// Watching a leg costs several times as much as hashing it. So once the habits of
// a long run have raised a flag, the rest of it is only hashed. That is checked
// every few apples, from enoughApples or longRun ticks on.
const (
	longRun        = 8192 // ticks, which is more than a tour takes to fill 12x12
	enoughApples   = 96
	applesPerCheck = 16
)

// gather follows the path of a run that the engine has already played.
func gather(r replay.Replay, result engine.Result, appleTicks []int) *Evidence {
	e := &Evidence{run: r}
	var apples []engine.Cell
	e.digests, apples = digestLegs(r, appleTicks)

	w, moves, tick := newWatcher(e), newMoveReader(r.Inputs), 0
	for i, eatenAt := range appleTicks {
		seenEnough := tick > longRun || i >= enoughApples && result.Ticks > longRun
		if seenEnough && i%applesPerCheck == 0 && e.hasHabit() {
			return e
		}
		w.watchLeg(moves, eatenAt-tick, apples[i])
		tick = eatenAt
	}
	w.watchEnding(moves, movesIn(result)-tick)
	return e
}

// movesIn leaves out a fatal tick, which moves nothing.
func movesIn(result engine.Result) int {
	if result.Outcome == engine.Wall || result.Outcome == engine.Self {
		return result.Ticks - 1
	}
	return result.Ticks
}

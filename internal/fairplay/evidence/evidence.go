// Package evidence looks for signs that a run was played by a program or
// copied from another run.
//
// [Examine] sums a run up leg by leg, a leg being the ticks from one apple to
// the next. Flags and hashes are both read from those legs. They depend only on
// the rules and the cells that the head visits, never on the presses or the claim,
// so padding a log changes nothing. docs/flags.md explains each method.
package evidence

import (
	"sync"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/replay"
)

// The names of the flags.
const (
	FlagCycle            = "cycle"
	FlagMachinePrecision = "machine_precision"
	FlagReaction         = "reaction"
	FlagForesight        = "foresight"
	FlagCopied           = "copied"
)

// Evidence is what one run shows of how it was played. It is safe for concurrent use.
//
// Its hashes are cheap. Most of the work is left to [Evidence.Watch], or to the first call that needs it.
type Evidence struct {
	run        replay.Replay
	result     engine.Result
	appleTicks []int
	apples     []engine.Cell
	digests    []uint64 // of every leg: digests[i] ends with apple i+1

	// The rest is filled in by Watch.
	watchOnce           sync.Once
	habitFlags          []model.Flag
	reaction, foresight []bet
}

// Watch does the costly part of the work now, so that [Evidence.Verdict] can be called under a lock.
func (e *Evidence) Watch() {
	e.watchOnce.Do(func() {
		apples := e.apples
		if e.result.Ticks > 0 && mayShowAHabit(e.run.Board, e.result) {
			seen := e.observe()
			if e.habitFlags = seen.flagHabits(); e.habitFlags != nil {
				apples = apples[:len(seen.legs)] // Bets on the rest would only cost time.
			}
		}
		e.placeBets(apples)
	})
}

// Examine verifies r and gathers its evidence, which is empty unless the run is
// verified and has an apple.
func Examine(r replay.Replay) (replay.Report, *Evidence) {
	report := r.Verify()
	if report.Verdict != replay.Verified || report.Result.Apples == 0 {
		return report, &Evidence{run: r}
	}
	appleTicks := r.Claim.AppleTicks // true, since the run is verified
	if appleTicks == nil {
		game, _ := r.NewGame()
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

// gather takes a run that the engine has already played.
func gather(r replay.Replay, result engine.Result, appleTicks []int) *Evidence {
	digests, apples := digestLegs(r, appleTicks)
	return &Evidence{run: r, result: result, appleTicks: appleTicks, apples: apples, digests: digests}
}

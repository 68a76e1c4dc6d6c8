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
	"fmt"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/replay"
)

// The names of the flags.
const (
	FlagCycle            = "cycle"
	FlagMachinePrecision = "machine_precision"
	FlagCopied           = "copied"
)

// Audit is [audit.Of] with the flags filled in, from one simulation.
func Audit(r replay.Replay) audit.Audit {
	w := NewWatcher(r)
	a := audit.Of(r, w)
	a.Flags = w.Flags()
	return a
}

// Copied is the flag for a run that shares a stretch with an earlier one.
func Copied(shared Stretch, earlierRunID string) audit.Flag {
	return audit.Flag{
		Name: FlagCopied,
		Detail: fmt.Sprintf("For at least %d apples in a row (apples %d to %d) the path is, cell for cell, that of the earlier run %s.",
			shared.LastApple-shared.FirstApple+1, shared.FirstApple, shared.LastApple, earlierRunID),
	}
}

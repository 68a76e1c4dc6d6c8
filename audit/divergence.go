package audit

import (
	"fmt"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// Divergence says where a rejected run's client diverged from the rules, and why.
type Divergence struct {
	// Tick is the first tick on which they diverge, or nil if that cannot be known.
	// Where the claim lists its apple ticks, it is the first tick that is in only
	// one of the claimed and the simulated lists.
	Tick *int `json:"tick"`
	// Head is where the rules have the head after Tick. If Tick is nil or past the
	// end of the run, it is where the simulation stopped.
	Head engine.Cell `json:"head"`
	// Apple is where the rules have the apple on that tick, or nil on a full board.
	Apple *engine.Cell `json:"apple"`
	// Detail says it all in words, for the client's author, with the bug's cure.
	Detail string `json:"detail"`
	// LikelyCause is the one usual client bug that reproduces the whole claim. It
	// is nil if none does, if several do, or if the claim is too thin to tell.
	LikelyCause *Cause `json:"likely_cause"`
}

func diverge(r replay.Replay, report replay.Report, rules *trace) *Divergence {
	var d Divergence
	d.Tick, d.Detail = locate(r.Claim, report, rules)

	tick, when := report.Result.Ticks+1, "Where the simulation stops"
	if d.Tick != nil && *d.Tick < tick {
		tick, when = *d.Tick, "On that tick"
	}
	if d.Head, d.Apple = rules.positionOn(tick); d.Apple != nil {
		d.Detail += fmt.Sprintf(" %s, the rules have the head at %s and the apple at %s.", when, d.Head, d.Apple)
	} else {
		d.Detail += fmt.Sprintf(" %s, the rules have the head at %s and the board full.", when, d.Head)
	}
	if misplaced := compareAppleCells(r.AppleCells, rules); misplaced != "" {
		d.Detail += " The client's " + misplaced + "."
	}

	search := diagnosis{replay: r, report: report, rules: rules, budget: trialBudget}
	cause, why := search.explain()
	d.LikelyCause, d.Detail = cause, d.Detail+" "+why
	return &d
}

// compareAppleCells describes the first apple that the hint has on another cell.
func compareAppleCells(hint []engine.Cell, rules *trace) string {
	if len(hint) == 0 {
		return ""
	}
	p := rules.playout()
	i := p.firstMisplaced(hint)
	if i < 0 {
		return ""
	}
	return fmt.Sprintf("apple_cells has apple %d at %s, where the rules place it at %s", i+1, hint[i], p.apples[i].cell)
}

// locate finds the first tick on which the client and the rules are known to diverge.
func locate(claim replay.Claim, report replay.Report, rules *trace) (tick *int, detail string) {
	if claim.AppleTicks != nil {
		if tick, detail = compareAppleTicks(rules.claimed, rules.apples); tick != nil {
			return tick, detail
		}
	}
	switch {
	case report.Code == replay.ClockNotStarted:
		return new(1), "The log has tick 1 before any press that starts the clock."
	case report.Code == replay.TicksAfterEnd:
		end := report.Result
		return &end.Ticks, fmt.Sprintf("By the rules the run ends on tick %d (%s), and the log goes on.",
			end.Ticks, end.Outcome)
	case claim.AppleTicks == nil:
		return nil, "The claim has no apple_ticks, so the tick on which it diverges from the rules is unknown."
	default:
		return nil, "The claim and the rules agree on which ticks have an apple, so no one tick is at fault."
	}
}

// compareAppleTicks finds the first tick that is in only one of two sorted lists.
func compareAppleTicks(claimed []int, eaten []Apple) (tick *int, detail string) {
	i := 0
	for i < len(claimed) && i < len(eaten) && claimed[i] == eaten[i].Tick {
		i++
	}
	switch {
	case i < len(claimed) && (i == len(eaten) || claimed[i] < eaten[i].Tick):
		return new(claimed[i]), fmt.Sprintf("The claim has apple %d on tick %d, when by the rules none is eaten.",
			i+1, claimed[i])
	case i < len(eaten):
		apple := eaten[i]
		return &apple.Tick, fmt.Sprintf(
			"By the rules apple %d is eaten on tick %d, at %s, and the claim has none then.",
			i+1, apple.Tick, apple.Cell)
	default:
		return nil, ""
	}
}

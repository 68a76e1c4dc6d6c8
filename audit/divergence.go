package audit

import (
	"fmt"
	"slices"

	"github.com/snakeproof/snakeproof/replay"
)

// Divergence says where a rejected run's client parted from the rules, and why.
type Divergence struct {
	// Tick is the first tick on which they part, or nil if that cannot be known.
	// Where the claim lists its apple ticks, it is the first tick that is in only
	// one of the claimed and the simulated lists.
	Tick *int `json:"tick"`
	// Detail says it all in words, for the client's author.
	Detail string `json:"detail"`
	// LikelyCause is a usual client bug that reproduces the whole claim, or nil.
	// The fuller the claim, the less likely it is that one does so by chance.
	LikelyCause *Cause `json:"likely_cause"`
}

func diverge(r replay.Replay, report replay.Report, eaten []Apple) *Divergence {
	tick, where := locate(r.Claim, report, eaten)
	cause, why := diagnose(r, report)
	return &Divergence{Tick: tick, Detail: where + " " + why, LikelyCause: cause}
}

// locate finds the first tick on which the client and the rules are known to part.
func locate(claim replay.Claim, report replay.Report, eaten []Apple) (tick *int, detail string) {
	if tick, detail = compareApples(claim.AppleTicks, eaten); tick != nil {
		return tick, detail
	}
	switch {
	case report.Code == replay.ClockNotStarted:
		return new(1), "The log has tick 1 before any press that starts the clock."
	case report.Code == replay.TicksAfterEnd:
		end := report.Result
		return &end.Ticks, fmt.Sprintf("By the rules the run ends on tick %d (%s), and the log goes on.", end.Ticks, end.Outcome)
	case claim.AppleTicks == nil:
		return nil, "The claim has no apple_ticks, so the tick on which it parts from the rules is unknown."
	default:
		return nil, "The claim and the rules agree on which ticks have an apple, so no one tick is at fault."
	}
}

// compareApples finds the first tick that is in only one of the two lists.
func compareApples(claimed []int, eaten []Apple) (tick *int, detail string) {
	if claimed == nil {
		return nil, ""
	}
	claimed = slices.Compact(slices.Sorted(slices.Values(claimed)))
	i := 0
	for i < len(claimed) && i < len(eaten) && claimed[i] == eaten[i].Tick {
		i++
	}
	switch {
	case i < len(claimed) && (i == len(eaten) || claimed[i] < eaten[i].Tick):
		return new(claimed[i]), fmt.Sprintf("The claim has apple %d on tick %d, when by the rules none is eaten.", i+1, claimed[i])
	case i < len(eaten):
		apple := eaten[i]
		return &apple.Tick, fmt.Sprintf("By the rules apple %d is eaten on tick %d, at %s, and the claim has none then.",
			i+1, apple.Tick, apple.Cell)
	default:
		return nil, ""
	}
}

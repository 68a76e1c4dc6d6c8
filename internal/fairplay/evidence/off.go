package evidence

import (
	"slices"
	"time"

	"github.com/snakeproof/snakeproof/engine"
)

const (
	// quickTick is the longest tick in which nobody can answer what they see. Both of version 1's clocks are quicker.
	quickTick = 125 * time.Millisecond
	// leisurelyTick is twice the slowest at which people are known to slip often.
	leisurelyTick = 250 * time.Millisecond
)

// An Off is a flag whose reasoning does not hold in some mode.
type Off struct {
	Flag   string
	Partly bool // some of its signs are still looked for
	Reason string
}

// FlagsOff names the flags that are wholly or partly off on a board, under rules that include the length of a tick.
func FlagsOff(board engine.Board, rules engine.Rules) (off []Off) {
	for _, flag := range []string{FlagCycle, FlagMachinePrecision} {
		var reasons []string
		for _, h := range habits {
			if h.flag == flag {
				reasons = append(reasons, h.whyOff(board, rules))
			}
		}
		if i := slices.IndexFunc(reasons, func(reason string) bool { return reason != "" }); i >= 0 {
			off = append(off, Off{flag, slices.Contains(reasons, ""), reasons[i]})
		}
	}
	if !tooQuickToSee(rules) {
		off = append(off, Off{FlagReaction, false, "With a tick of over 125 ms, a person may see a new apple in time."})
	}
	if !slipsAreCommon(rules) {
		off = append(off, Off{FlagCopied, true, "With a tick of over 250 ms, people may take the same routes by chance."})
	}
	return off
}

func tooQuickToSee(rules engine.Rules) bool { return rules.Interval() <= quickTick }

func slipsAreCommon(rules engine.Rules) bool { return rules.Interval() <= leisurelyTick }

// What a habit needs of a mode.
const (
	needsRoom = 1 << iota
	needsWalls
	needsSpeed
)

// whyOff returns "" if the habit counts.
func (h habit) whyOff(board engine.Board, rules engine.Rules) string {
	switch {
	case h.needs&needsRoom != 0 && rules.Length(habitThreshold-1) >= crowdedLength(board):
		return "The snake crowds the board before there are 35 apples to judge."
	case h.needs&needsWalls != 0 && rules.Wrap:
		return "On a board that wraps, a person may keep to one-way routes and leave no pockets."
	case h.needs&needsSpeed != 0 && !tooQuickToSee(rules):
		return "With a tick of over 125 ms, a person may turn on every tick."
	}
	return ""
}

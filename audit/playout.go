package audit

import (
	"slices"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// playout is a run as some client would have seen it.
type playout struct {
	result engine.Result
	apples []placement // every apple placed, so perhaps one more than were eaten
	// simulated is false for the rules' own run, however it is then counted.
	simulated bool
	// headings has one for each tick, and is kept only if the log was rewritten.
	headings []engine.Direction
	// rules, if set, are other rules under which the engine itself gives this run.
	rules *engine.Rules
	// owedLeftOut is whether the length is only the cells that the snake is on.
	owedLeftOut bool
}

// leaveOutOwed counts the length as most games do, if the claim seems to.
func (p *playout) leaveOutOwed(g *engine.Game, claim replay.Claim) {
	if p.owedLeftOut = g.Owed() > 0 && claim.Length != nil && *claim.Length < g.Length(); p.owedLeftOut {
		p.result.Length -= g.Owed()
	}
}

// placement is an apple that was put on the board.
type placement struct {
	cell    engine.Cell
	byRules engine.Cell // where the rules would have put it, after the same play
	eatenOn int
}

func (p playout) eaten() []placement { return p.apples[:p.result.Apples] }

func (p playout) died() bool { return isFatal(p.result.Outcome) }

func isFatal(o engine.Outcome) bool { return o == engine.Wall || o == engine.Self }

// reproduces reports whether all that is claimed is true of the playout.
func (p playout) reproduces(c replay.Claim) bool {
	is := func(claimed *int, actual int) bool { return claimed == nil || *claimed == actual }
	r := p.result
	return is(c.Score, r.Score) && is(c.Length, r.Length) && is(c.Apples, r.Apples) &&
		is(c.Ticks, r.Ticks) && is(c.LastAppleTick, r.LastAppleTick) &&
		(c.Outcome == "" || c.Outcome == r.Outcome) &&
		(c.AppleTicks == nil || slices.EqualFunc(c.AppleTicks, p.eaten(),
			func(tick int, a placement) bool { return tick == a.eatenOn }))
}

// firstMisplaced returns the index of the first apple that is not where the hint
// has it, or -1. Either list may be the longer.
func (p playout) firstMisplaced(hint []engine.Cell) int {
	for i := range min(len(hint), len(p.apples)) {
		if hint[i] != p.apples[i].cell {
			return i
		}
	}
	return -1
}

package evidence

import (
	"cmp"
	"slices"

	"github.com/snakeproof/snakeproof/engine"
)

const (
	minIdleTicks  = 16 // a shorter loop is a missed apple, or a way out
	maxIdleRanges = 50
)

// A TickRange is the ticks from From to To, both included.
type TickRange struct{ From, To int }

// Idling returns the 50 longest times that the snake spent circling, in order.
// It is never nil. A snake circles from when it leaves a cell until it is back
// there with nothing eaten, and that includes the time after its last apple.
//
// It plays the run again, so it costs more than [Examine].
func (e *Evidence) Idling() []TickRange {
	if len(e.digests) == 0 {
		return []TickRange{}
	}
	finder := &loopFinder{enteredAt: make([]int, e.run.Board.Cells())}
	e.run.Verify(finder)

	ranges := append([]TickRange{}, finder.loops...)
	ranges = slices.DeleteFunc(ranges, func(r TickRange) bool { return r.ticks() < minIdleTicks })
	slices.SortStableFunc(ranges, func(a, b TickRange) int { return cmp.Compare(b.ticks(), a.ticks()) })
	ranges = ranges[:min(len(ranges), maxIdleRanges)]
	slices.SortFunc(ranges, func(a, b TickRange) int { return cmp.Compare(a.From, b.From) })
	return ranges
}

func (r TickRange) ticks() int { return r.To - r.From + 1 }

// A loopFinder is an observer that lists a run's loops, and joins those that
// overlap. The loops of one leg begin in different cells, so the board bounds them.
type loopFinder struct {
	enteredAt []int // the latest tick for each cell, or 0
	loops     []TickRange
}

func (*loopFinder) Pressed(*engine.Game, engine.Direction, engine.Fate) {}

func (f *loopFinder) Ticked(g *engine.Game) {
	if g.Over() {
		return
	}
	cell := &f.enteredAt[g.Head().Y*g.Board().Width+g.Head().X]
	before := *cell
	*cell = g.Ticks()
	if before == 0 || before < g.Result().LastAppleTick {
		return
	}
	loop := TickRange{From: before + 1, To: g.Ticks()}
	for n := len(f.loops); n > 0 && f.loops[n-1].To >= before; n-- {
		loop.From, f.loops = min(loop.From, f.loops[n-1].From), f.loops[:n-1]
	}
	f.loops = append(f.loops, loop)
}

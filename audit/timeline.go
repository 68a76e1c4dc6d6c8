package audit

import (
	"iter"

	"github.com/snakeproof/snakeproof/engine"
)

// timeline is a log in a form that is easy to rewrite. Its presses are read and
// rewritten on demand, so a trial that fails early never touches the rest.
type timeline struct {
	opening engine.Direction // the snake's heading before the first press
	ticks   int
	presses iter.Seq[press] // in order
}

type press struct {
	after int // ticks that had passed
	key   engine.Direction
}

// noHeading is neither the same as any key nor opposite to one. Taken modulo 4, it is Right.
const noHeading = engine.Right + 4

// timeline returns the replay's log. It charges each press to the budget, and ends early if that runs out.
func (d *diagnosis) timeline() timeline {
	heading, ok := d.replay.Rules.Opening(d.replay.Board).Heading()
	if !ok {
		heading = noHeading
	}
	return timeline{heading, d.replay.Inputs.Ticks(), func(yield func(press) bool) {
		ticks := 0
		for input := range d.replay.Inputs.All() {
			if ticks += input.Ticks; input.Ticks > 0 {
				continue
			}
			if d.budget--; d.budget < 0 || !yield(press{after: ticks, key: input.Key}) {
				return
			}
		}
	}}
}

// edit returns the timeline with each press changed, in order. It can be read once.
func (t timeline) edit(change func(press) press) timeline {
	return timeline{t.opening, t.ticks, func(yield func(press) bool) {
		for p := range t.presses {
			if !yield(change(p)) {
				return
			}
		}
	}}
}

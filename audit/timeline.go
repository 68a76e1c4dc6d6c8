package audit

import (
	"iter"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// timeline is a log in a form that is easy to rewrite. Its presses are read and
// rewritten on demand, so a trial that fails early never touches the rest.
type timeline struct {
	presses iter.Seq[press] // in order
	ticks   int
}

type press struct {
	after int // ticks that had passed
	key   engine.Direction
}

// timelineOf charges each press to the budget, and ends early if that runs out.
func timelineOf(log replay.Log, budget *int) timeline {
	return timeline{ticks: log.Ticks(), presses: func(yield func(press) bool) {
		ticks := 0
		for input := range log.All() {
			if ticks += input.Ticks; input.Ticks > 0 {
				continue
			}
			if *budget--; *budget < 0 || !yield(press{after: ticks, key: input.Key}) {
				return
			}
		}
	}}
}

// edit returns the timeline with each press changed, in order. It can be read once.
func (t timeline) edit(change func(press) press) timeline {
	return timeline{ticks: t.ticks, presses: func(yield func(press) bool) {
		for p := range t.presses {
			if !yield(change(p)) {
				return
			}
		}
	}}
}

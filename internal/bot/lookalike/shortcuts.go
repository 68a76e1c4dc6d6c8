package lookalike

import (
	"math/rand/v2"

	"github.com/snakeproof/snakeproof/engine"
)

// shortcuts skips ahead on a fixed tour, never past the apple or the tail.
type shortcuts struct {
	margin int     // cells of the tour to leave before the tail
	until  float64 // the share of the board filled when shortcuts stop
	miss   float64 // the chance of not looking for a shortcut on a tick
	direct bool    // take the step nearest the apple, not the one farthest along
}

func (s shortcuts) drive(g *engine.Game, t tour, rng *rand.Rand) driver {
	cells := len(t.next)
	place := make([]int, cells)
	for i, c := 0, 0; i < cells; i, c = i+1, t.next[c] {
		place[c] = i
	}
	return func() int {
		head := t.index(g.Head())
		best := t.next[head]
		// The opening body takes a few ticks to fall into the tour's order.
		if g.Ticks() < g.Length() || float64(g.Length()) >= s.until*float64(cells) || rng.Float64() < s.miss {
			return best
		}
		ahead := func(c int) int { return (place[c] - place[head] + cells) % cells }
		appleCell, _ := g.Apple()
		apple := t.index(appleCell)
		limit := min(ahead(apple), ahead(t.index(g.Tail()))-s.margin)
		for c := range t.neighbours(head) {
			better := ahead(c) > ahead(best)
			if s.direct {
				better = t.distance(c, apple) < t.distance(best, apple)
			}
			if better && ahead(c) <= limit {
				best = c
			}
		}
		return best
	}
}

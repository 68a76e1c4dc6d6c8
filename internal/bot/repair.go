package bot

import (
	"slices"

	"github.com/snakeproof/snakeproof/engine"
)

// A repairer keeps a whole cycle at all times, and re-links it so as to take
// the shortest route to the apple: Brian Haidet's dynamic Hamiltonian cycle repair.
type repairer struct {
	game   *engine.Game
	cycle  *cycle
	routes *flood
	// onRoute holds while the head has gone downhill, towards the same apple, since routes was measured.
	onRoute bool
}

func newRepairer(g *engine.Game, tour []engine.Cell) *repairer {
	return &repairer{game: g, cycle: newCycle(g, tour), routes: newFlood(g.Board())}
}

func (a *repairer) steer() engine.Direction {
	c := a.cycle
	head := c.spot(a.game.Head())
	if !starving(a.game) {
		a.relink(head)
	}
	next := c.ahead(head, 1)
	if a.routes.steps[next] >= a.routes.steps[head] || next == c.apple(a.game) {
		a.onRoute = false
	}
	return c.direction(head, next)
}

// relink makes the head's next step one of a shortest route, if it is not and can be.
func (a *repairer) relink(head spot) {
	c := a.cycle
	tail, next := c.spot(a.game.Tail()), c.ahead(head, 1)
	for _, offset := range c.offsets {
		target := head + offset
		if a.onRoute && a.routes.steps[target] >= a.routes.steps[head] || !c.canSplit(head, target, tail) {
			continue
		}
		if !a.onRoute {
			a.routes.measure(a.game)
			a.onRoute = true
		}
		if a.routes.steps[target] >= a.routes.steps[next] {
			continue
		}
		if s, ok := c.bestSplice(head, target, tail, c.apple(a.game)); ok {
			c.apply(head, s)
			return
		}
	}
}

// canSplit reports whether the cells that a step from head to target skips are
// all free and close into a loop of their own.
func (c *cycle) canSplit(head, target, tail spot) bool {
	d := c.distance(head, target)
	if d < 3 || d >= c.distance(head, tail) {
		return false
	}
	return c.ahead(head, d-1)-c.ahead(head, 1) == target-head
}

// A splice puts a loop back into the cycle. Its fields count steps from the head, before the change.
type splice struct {
	loop  int // the loop is steps 1 to loop
	enter int // it is entered here,
	after int // from this step of the rest
}

// bestSplice looks for an edge of the skipped loop with a parallel edge of the
// rest beside it, ahead of the tail. Of those it takes the one that leaves the apple nearest.
func (c *cycle) bestSplice(head, target, tail, apple spot) (best splice, ok bool) {
	loop, toTail, toApple := c.distance(head, target)-1, c.distance(head, tail), c.distance(head, apple)
	nearest := len(c.spots)
	from := c.ahead(head, loop)
	for enter := 1; enter <= loop; enter++ {
		to := c.ahead(head, enter)
		for _, side := range c.offsets {
			after := c.distance(head, to+side)
			if after <= loop || after >= toTail || c.ahead(head, after+1) != from+side {
				continue
			}
			s := splice{loop, enter, after}
			if d := s.moved(toApple); d < nearest {
				best, nearest, ok = s, d, true
			}
		}
		from = to
	}
	return best, ok
}

// moved tells where a step lies after the splice.
func (s splice) moved(step int) int {
	switch {
	case step > s.after:
		return step
	case step > s.loop:
		return step - s.loop
	default:
		return s.after - s.loop + 1 + (step-s.enter+s.loop)%s.loop
	}
}

// apply carries out a splice.
func (c *cycle) apply(head spot, s splice) {
	c.scratch = slices.Grow(c.scratch[:0], len(c.spots))[:s.after+1]
	for step := 1; step <= s.after; step++ {
		c.scratch[s.moved(step)] = c.ahead(head, step)
	}
	i := c.place[head]
	for _, moved := range c.scratch[1:] {
		if i++; i == len(c.spots) {
			i = 0
		}
		c.spots[i], c.place[moved] = moved, i
	}
}

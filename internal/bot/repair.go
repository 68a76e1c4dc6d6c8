package bot

import "github.com/snakeproof/snakeproof/engine"

// A repairer keeps a whole cycle at all times, and re-links it to head straight
// for the apple: Brian Haidet's dynamic Hamiltonian cycle repair.
//
// Only cells between the head and the tail change places, so the snake stays in
// cycle order. Once starving it leaves the cycle alone, and so eats within a lap.
type repairer struct {
	game    *engine.Game
	cycle   *cycle
	scratch []square
}

func newRepairer(g *engine.Game, tour []engine.Cell) *repairer {
	return &repairer{g, newCycle(g, tour), make([]square, len(tour))}
}

func (a *repairer) steer() engine.Direction {
	if !starving(a.game) {
		a.relink()
	}
	return follower{a.game, a.cycle}.steer()
}

// relink takes the repair whose first step is nearest the apple across the
// board or, between equals, along the cycle. Making no repair competes too.
func (a *repairer) relink() {
	c := a.cycle
	appleCell, _ := a.game.Apple()
	head, tail, apple := c.square(a.game.Head()), c.square(a.game.Tail()), c.square(appleCell)
	toApple := c.distance(head, apple)
	across := func(way engine.Direction) int {
		return manhattan(a.game.Head().Step(way), appleCell) * len(c.squares)
	}

	var best splice
	lowest := across(c.direction(head, c.ahead(head, 1))) + toApple
	for way := range engine.Direction(4) {
		target := head + c.offsets[way]
		if across(way) >= lowest || !c.canSplit(head, target, tail) {
			continue
		}
		if s, ok := c.bestSplice(head, target, tail, apple); ok {
			if cost := across(way) + s.moved(toApple); cost < lowest {
				best, lowest = s, cost
			}
		}
	}
	if best != (splice{}) {
		c.apply(head, best, a.scratch)
	}
}

func manhattan(a, b engine.Cell) int {
	return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y)
}

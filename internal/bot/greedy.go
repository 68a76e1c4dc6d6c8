package bot

import "github.com/snakeproof/snakeproof/engine"

// greedy takes a shortest route to the apple, with no thought of escape. With
// no route it takes any free cell, and hopes that one opens.
type greedy struct {
	game   *engine.Game
	routes *flood
	left   int32 // steps to go on the present route
}

func newGreedy(g *engine.Game) *greedy {
	return &greedy{game: g, routes: newFlood(g.Board())}
}

func (a *greedy) steer() engine.Direction {
	g := a.game
	head := a.routes.square(g.Head())
	if a.left == 0 {
		if starving(g) {
			return g.Heading() // It could chase its tail for ever, so it crashes instead.
		}
		a.routes.measure(g)
		if steps := a.routes.steps[head]; steps != unreached {
			a.left = steps
		}
	}
	a.left = max(a.left-1, 0)
	return a.routes.downhill(head, g.Heading())
}

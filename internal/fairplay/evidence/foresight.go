package evidence

import (
	"math"

	"github.com/snakeproof/snakeproof/engine"
)

const (
	// A run is searched only if it has minForesightApples, or has filled a quarter of the board. A shorter snake
	// can hardly move an apple. To leave a run out can only lower the chance of a false flag.
	minForesightApples = 35
	// horizon is the distance, in moves, from which all cells count as equally far.
	horizon = 20
)

// nearness weighs a cell by its distance from the head.
var nearness = func() (weights [horizon + 1]float64) {
	for distance := range weights {
		weights[distance] = math.Exp(-0.15 * float64(distance))
	}
	return weights
}()

// foresightStakes range widely, since all accounts make the same bet, and solvers differ in how well they steer.
var foresightStakes = perAccount{0.2, 0.5, 0.7, 0.8, 0.9, 1}

// foresightPayouts bets that the new apple fell near the head. It pays the weight of the apple's cell over the
// mean weight of the free cells, so it averages 1. Distance is measured round the body as that moves away.
func foresightPayouts(v *view, apple engine.Cell) perAccount {
	free := v.freeCells()
	target, reached, open := v.at(apple), v.at(v.head), v.window
	appleDistance, found, total := horizon, 0, 0.0
	for distance := 1; distance < horizon && found < free; distance++ {
		if left := distance - 1 - v.snake.owed; 0 <= left && left < v.snake.length() {
			open = open.or(v.at(v.body(left)))
		}
		reached = reached.neighbours().and(open)
		open = open.without(reached)
		cells := reached.and(v.window).size()
		found += cells
		total += float64(cells) * nearness[distance]
		if !reached.and(target).empty() {
			appleDistance = distance
		}
	}
	p := nearness[appleDistance] * float64(free) / (total + float64(free-found)*nearness[horizon])
	return perAccount{p, p, p, p, p, p}
}

package evidence

import (
	"math"

	"github.com/snakeproof/snakeproof/engine"
)

// horizon is the distance, in moves, from which all cells count as equally far.
const horizon = 20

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
func foresightPayouts(s *snake, w *window, apple engine.Cell) perAccount {
	free := s.board.Cells() - s.length()
	target, reached, open := w.at(apple), w.at(s.head), w.free
	appleDistance, found, total := horizon, 0, 0.0
	for distance := 1; distance < horizon && found < free; distance++ {
		if distance <= s.length() {
			open = open.or(w.at(s.cell(distance - 1)))
		}
		reached = reached.neighbours().and(open)
		open = open.without(reached)
		cells := reached.and(w.free).size()
		found += cells
		total += float64(cells) * nearness[distance]
		if !reached.and(target).empty() {
			appleDistance = distance
		}
	}
	p := nearness[appleDistance] * float64(free) / (total + float64(free-found)*nearness[horizon])
	return perAccount{p, p, p, p, p, p}
}

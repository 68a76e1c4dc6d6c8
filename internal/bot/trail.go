package bot

import (
	"math"
	"slices"

	"github.com/snakeproof/snakeproof/engine"
)

// A trail records when the head last entered each cell and touched each vertex.
// The tail comes by one length later, so this tells when each will be clear.
type trail struct {
	*lanes
	entered []int // by square
	touched []int // by vertex
	length  int   // the snake's
}

const longAgo = math.MinInt32 / 2

func newTrail(g *engine.Game) *trail {
	l := newLanes(g)
	t := &trail{l, filled(l.size(), longAgo), filled(l.size(), longAgo), g.Length()}
	t.entered[nowhere] = math.MaxInt32 / 2 // never clear
	for age, c := range slices.Backward(slices.Collect(g.Body())) {
		t.enter(l.square(c), -age)
	}
	return t
}

func (t *trail) enter(s square, tick int) {
	t.entered[s] = tick
	for _, p := range t.vertices[s] {
		t.touched[p] = tick
	}
}

// wait is how long after the given tick the tail leaves a place where the head was at visit.
func (t *trail) wait(visit, tick int) int { return max(visit+t.length-tick, 0) }

// free reports whether the head may enter a cell on the given tick, if it eats nothing before.
func (t *trail) free(s square, tick int) bool { return t.wait(t.entered[s], tick) == 0 }

func (t *trail) hasChoice(from square, tick int) bool {
	return t.free(t.exits[from][goRound], tick) && t.free(t.exits[from][goOut], tick)
}

// staleExit returns the exit that the head entered longer ago. The body lies on
// the cells entered last, so this one is always safe.
//
// Taking it every time reaches any apple. A cell that is entered again and
// again sends the head to both its exits again and again, and by exits every
// cell leads to every other.
func (t *trail) staleExit(from square) int {
	if exits := t.exits[from]; t.entered[exits[goOut]] < t.entered[exits[goRound]] {
		return goOut
	}
	return goRound
}

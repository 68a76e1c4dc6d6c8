package bot

import (
	"slices"

	"github.com/snakeproof/snakeproof/engine"
)

// A cycle is a closed tour through every cell, numbered so that a distance
// along it is one subtraction.
//
// The agents that use one keep the snake in cycle order from tail to head,
// perhaps with gaps. The cell after the head is then free or is the tail, so
// following the cycle is always safe, and reaches any apple within a lap.
type cycle struct {
	grid
	squares []square // in order of travel
	place   []int    // by square: its index in squares, or offBoard
}

const offBoard = -1

// newCycle numbers a tour in the direction that suits the opening snake. Any
// three cells are in order one way round or the other.
func newCycle(g *engine.Game, tour []engine.Cell) *cycle {
	c := &cycle{grid: newGrid(g.Board()), squares: make([]square, len(tour))}
	c.place = filled(c.size(), offBoard)
	for i, cell := range tour {
		c.squares[i] = c.square(cell)
	}
	c.renumber()
	body := slices.Collect(g.Body())
	head, neck, tail := c.square(body[0]), c.square(body[1]), c.square(body[2])
	if c.distance(tail, neck) > c.distance(tail, head) {
		slices.Reverse(c.squares)
		c.renumber()
	}
	return c
}

func (c *cycle) renumber() {
	for i, s := range c.squares {
		c.place[s] = i
	}
}

// distance counts the steps from one square to another. A square in the frame is
// farther than any on the board.
func (c *cycle) distance(from, to square) int {
	if c.place[to] == offBoard {
		return len(c.squares)
	}
	d := c.place[to] - c.place[from]
	if d < 0 {
		d += len(c.squares)
	}
	return d
}

// ahead returns the square that lies the given steps, at most a lap, after from.
func (c *cycle) ahead(from square, steps int) square {
	i := c.place[from] + steps
	if i >= len(c.squares) {
		i -= len(c.squares)
	}
	return c.squares[i]
}

// A follower never leaves its cycle.
type follower struct {
	game  *engine.Game
	cycle *cycle
}

func (f follower) steer() engine.Direction {
	head := f.cycle.square(f.game.Head())
	return f.cycle.direction(head, f.cycle.ahead(head, 1))
}

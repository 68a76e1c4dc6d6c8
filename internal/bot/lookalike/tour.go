package lookalike

import (
	"iter"
	"math/rand/v2"

	"github.com/snakeproof/snakeproof/engine"
)

// A grid numbers a board's cells in reading order.
type grid struct{ engine.Board }

func (g grid) index(c engine.Cell) int { return c.Y*g.Width + c.X }
func (g grid) cell(i int) engine.Cell  { return engine.Cell{X: i % g.Width, Y: i / g.Width} }

func (g grid) distance(a, b int) int {
	p, q := g.cell(a), g.cell(b)
	return max(p.X-q.X, q.X-p.X) + max(p.Y-q.Y, q.Y-p.Y)
}

func (g grid) neighbours(i int) iter.Seq[int] {
	return func(yield func(int) bool) {
		from := g.cell(i)
		for d := range engine.Direction(4) {
			if c := from.Step(d); g.Contains(c) && !yield(g.index(c)) {
				return
			}
		}
	}
}

// A tour gives each cell's successor on a closed path through them all.
type tour struct {
	grid
	next []int
}

func newTour(board engine.Board) tour { return tour{grid{board}, make([]int, board.Cells())} }

// facing returns the neighbour of to that leads to it.
func (t tour) facing(to int) int {
	for from := range t.neighbours(to) {
		if t.next[from] == to {
			return from
		}
	}
	panic("lookalike: broken tour")
}

// swap exchanges two cells' successors. That cuts one loop in two, or joins two.
func (t tour) swap(a, b int) { t.next[a], t.next[b] = t.next[b], t.next[a] }

// relink makes from lead to its neighbour to, and joins the loop that this cuts
// off back on at the first pair of cells that may swap. If there is none it
// changes nothing.
func (t tour) relink(from, to int, maySwap func(a, b int) bool) bool {
	if t.next[from] == to {
		return true
	}
	other := t.facing(to)
	if t.next[to] == from || t.distance(other, t.next[from]) != 1 {
		return false
	}
	t.swap(from, other)
	loop := []int{other}
	inLoop := make([]bool, len(t.next))
	inLoop[other] = true
	for c := t.next[other]; c != other; c = t.next[c] {
		loop, inLoop[c] = append(loop, c), true
	}
	for _, a := range loop {
		for across := range t.neighbours(a) {
			if inLoop[across] {
				continue
			}
			if b := t.facing(across); b != from && t.distance(b, t.next[a]) == 1 && maySwap(a, b) {
				t.swap(a, b)
				return true
			}
		}
	}
	t.swap(from, other)
	return false
}

// anyOrientation draws a tour, then perhaps transposes, mirrors and reverses it.
func anyOrientation(board engine.Board, draw func(engine.Board, *rand.Rand) tour, rng *rand.Rand) tour {
	transpose, mirrorX, mirrorY, reverse := rng.IntN(2) == 0, rng.IntN(2) == 0, rng.IntN(2) == 0, rng.IntN(2) == 0
	drawnOn := board
	if transpose {
		drawnOn = engine.Board{Width: board.Height, Height: board.Width}
	}
	drawn, t := draw(drawnOn, rng), newTour(board)
	place := func(i int) int {
		c := drawn.cell(i)
		if transpose {
			c.X, c.Y = c.Y, c.X
		}
		if mirrorX {
			c.X = board.Width - 1 - c.X
		}
		if mirrorY {
			c.Y = board.Height - 1 - c.Y
		}
		return t.index(c)
	}
	for from, to := range drawn.next {
		if reverse {
			from, to = to, from
		}
		t.next[place(from)] = place(to)
	}
	return t
}

package lookalike

import (
	"math/rand/v2"
	"slices"

	"github.com/snakeproof/snakeproof/engine"
)

const (
	unreachable = 1 << 20
	never       = 1 << 30
)

// A field is the board as a search bot sees it, with a ring of wall around it.
type field struct {
	board  engine.Board
	stride int
	steps  [4]int
	barred [][4]bool // the directions in which each cell may not be left

	head, length int
	now          int
	leftAt       []int // the tick on which the tail leaves each cell

	depth, parent, queue []int // of the latest search
}

func newField(board engine.Board) *field {
	stride := board.Width + 2
	size := stride * (board.Height + 2)
	return &field{
		board: board, stride: stride,
		steps:  [4]int{engine.Up: -stride, engine.Right: 1, engine.Down: stride, engine.Left: -1},
		barred: make([][4]bool, size),
		leftAt: make([]int, size), depth: make([]int, size), parent: make([]int, size),
	}
}

// makeOneWay lets even lanes be driven only in direction d, and odd ones only against it.
func (f *field) makeOneWay(d engine.Direction) {
	for cell := range f.barred {
		lane := cell % f.stride
		if d == engine.Left || d == engine.Right {
			lane = cell / f.stride
		}
		f.barred[cell][d], f.barred[cell][d.Opposite()] = lane%2 == 1, lane%2 == 0
	}
}

func (f *field) index(c engine.Cell) int { return (c.Y+1)*f.stride + c.X + 1 }

// lay draws the snake afresh.
func (f *field) lay(g *engine.Game) {
	for i := range f.leftAt {
		f.leftAt[i] = never
	}
	for y := range f.board.Height {
		clear(f.leftAt[f.index(engine.Cell{Y: y}):][:f.board.Width])
	}
	f.head, f.length, f.now = f.index(g.Head()), g.Length(), 0
	ticks := f.length
	for c := range g.Body() {
		f.leftAt[f.index(c)] = ticks
		ticks--
	}
}

func (f *field) move(d engine.Direction) { f.enter(f.beside(d)) }

func (f *field) enter(cell int) {
	f.now++
	f.head, f.leftAt[cell] = cell, f.now+f.length
}

// grow keeps the tail where it was before the last move.
func (f *field) grow() {
	f.length++
	for cell, tick := range f.leftAt {
		if f.now <= tick && tick != never {
			f.leftAt[cell]++
		}
	}
}

// blocksApart is the distance between two cells by rows and columns.
func (f *field) blocksApart(a, b int) int {
	dx, dy := a%f.stride-b%f.stride, a/f.stride-b/f.stride
	return max(dx, -dx) + max(dy, -dy)
}

func (f *field) beside(d engine.Direction) int { return f.head + f.steps[d] }

// open reports whether the head may enter a cell that many ticks from now.
func (f *field) open(cell, ticks int) bool { return f.leftAt[cell] <= f.now+ticks }

func (f *field) anyFreeCell(rng *rand.Rand) engine.Cell {
	for {
		if c := (engine.Cell{X: rng.IntN(f.board.Width), Y: rng.IntN(f.board.Height)}); f.open(f.index(c), 0) {
			return c
		}
	}
}

// distance searches breadth first from a cell beside the head.
func (f *field) distance(from, to int, tailMoves bool) int {
	return f.search(from, tailMoves, func(cell int) bool { return cell == to })
}

// searchFromHead lets the tail move on, and returns one more than the ticks to the first cell found.
func (f *field) searchFromHead(found func(cell int) bool) int {
	f.now-- // as if the head's cell were entered on the next tick
	depth := f.search(f.head, true, func(cell int) bool { return cell != f.head && found(cell) })
	f.now++
	return depth
}

func (f *field) search(from int, tailMoves bool, found func(cell int) bool) int {
	clear(f.depth)
	f.depth[from], f.queue = 1, append(f.queue[:0], from)
	for i := 0; i < len(f.queue); i++ {
		cell, ticks := f.queue[i], 1
		if found(cell) {
			return f.depth[cell]
		}
		if tailMoves {
			ticks += f.depth[cell]
		}
		for d, step := range &f.steps {
			if next := cell + step; f.depth[next] == 0 && f.open(next, ticks) && !f.barred[cell][d] {
				f.depth[next], f.parent[next], f.queue = f.depth[cell]+1, cell, append(f.queue, next)
			}
		}
	}
	return unreachable
}

// tailInReach reports whether, from a cell beside the head, the snake could go on to follow its tail.
func (f *field) tailInReach(from int, eats bool) bool {
	tail := f.now + 2 // when the cell that will then be last is left
	if eats {
		tail--
	}
	return unreachable != f.search(from, false, func(cell int) bool {
		for d, step := range &f.steps {
			if f.leftAt[cell+step] == tail && !f.barred[cell][d] {
				return true
			}
		}
		return false
	})
}

// safeAllTheWay tries a shortest way to the apple on a copy of the snake.
func (f *field) safeAllTheWay(from, apple int) bool {
	if f.distance(from, apple, false) == unreachable {
		return false
	}
	var way []int
	for cell := apple; cell != from; cell = f.parent[cell] {
		way = append(way, f.parent[cell])
	}
	trial := *f
	trial.leftAt = slices.Clone(f.leftAt)
	for _, cell := range slices.Backward(way) {
		trial.enter(cell)
	}
	return trial.tailInReach(apple, true)
}

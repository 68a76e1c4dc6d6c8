package lookalike

import (
	"math/rand/v2"

	"github.com/snakeproof/snakeproof/engine"
)

// zigZag mows the rows downwards and returns up the first column.
func zigZag(board engine.Board, _ *rand.Rand) tour {
	t := newTour(board)
	for i := range t.next {
		c, d := t.cell(i), engine.Down
		switch {
		case c.X == 0 && c.Y > 0:
			d = engine.Up
		case c.Y%2 == 0 && c.X < board.Width-1:
			d = engine.Right
		case c.Y%2 == 1 && (c.X > 1 || c.Y == board.Height-1):
			d = engine.Left
		}
		t.next[i] = t.index(c.Step(d))
	}
	return t
}

// scrambled is an irregular tour, which does not keep to 2x2 blocks.
func scrambled(board engine.Board, rng *rand.Rand) tour {
	t := zigZag(board, rng)
	for range 8 * board.Cells() {
		from := rng.IntN(board.Cells())
		if to := t.cell(from).Step(engine.Direction(rng.IntN(4))); board.Contains(to) {
			t.relink(from, t.index(to), func(int, int) bool { return rng.IntN(3) == 0 })
		}
	}
	return t
}

// corridorMaze goes round a depth-first maze, which has long passages.
func corridorMaze(board engine.Board, rng *rand.Rand) tour {
	return maze(board, rng, func(n int) int { return n - 1 })
}

// thicketMaze goes round a maze with many short branches.
func thicketMaze(board engine.Board, rng *rand.Rand) tour {
	return maze(board, rng, rng.IntN)
}

// maze starts with a clockwise loop in each 2x2 block, and joins the loops along
// a spanning tree. Of the n blocks that may still branch, pick says which does.
func maze(board engine.Board, rng *rand.Rand, pick func(n int) int) tour {
	t := newTour(board)
	// corner is the cell that travels along a block's side d.
	corner := func(block engine.Cell, d engine.Direction) int {
		offset := [4]engine.Cell{engine.Right: {X: 1}, engine.Down: {X: 1, Y: 1}, engine.Left: {Y: 1}}[d]
		return t.index(engine.Cell{X: 2*block.X + offset.X, Y: 2*block.Y + offset.Y})
	}
	blocks := grid{engine.Board{Width: board.Width / 2, Height: board.Height / 2}}
	for i := range blocks.Cells() {
		for d := range engine.Direction(4) {
			t.next[corner(blocks.cell(i), d)] = corner(blocks.cell(i), (d+1)%4)
		}
	}

	active := []engine.Cell{blocks.cell(rng.IntN(blocks.Cells()))}
	joined := map[engine.Cell]bool{active[0]: true}
	for len(active) > 0 {
		i := pick(len(active))
		block, grew := active[i], false
		for _, side := range rng.Perm(4) {
			d := engine.Direction(side)
			if other := block.Step(d); !grew && blocks.Contains(other) && !joined[other] {
				t.swap(corner(block, d), corner(other, d.Opposite()))
				active, joined[other], grew = append(active, other), true, true
			}
		}
		if !grew {
			active = append(active[:i], active[i+1:]...)
		}
	}
	return t
}

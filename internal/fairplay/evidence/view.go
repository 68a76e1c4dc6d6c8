package evidence

import "github.com/snakeproof/snakeproof/engine"

// A view is the board as the bets see it when a new apple falls.
//
// A board that wraps is shifted to put the head in the middle. The shortest way to any cell then crosses no edge,
// so the bets may take every board to have walls.
type view struct {
	snake *snake
	shift engine.Cell
	head  engine.Cell
	free  *rows

	// The window is the 16x16 cells around the head, which on a small board are all of them.
	corner engine.Cell
	window bitboard // its free cells
}

func (s *snake) view() view {
	width, height := s.board.Width, s.board.Height
	v := view{snake: s, head: s.head, free: &s.free}
	if s.rules.Wrap {
		v.head, v.free = engine.Cell{X: width / 2, Y: height / 2}, &s.centred
		v.shift = wrapped(engine.Cell{X: v.head.X - s.head.X, Y: v.head.Y - s.head.Y}, s.board)
		for y, row := range s.free[:height] {
			v.free[(y+v.shift.Y)%height] = (row<<v.shift.X | row>>(width-v.shift.X)) & (1<<width - 1)
		}
	}
	v.corner.X = max(0, min(v.head.X-bitboardSide/2, width-bitboardSide))
	v.corner.Y = max(0, min(v.head.Y-bitboardSide/2, height-bitboardSide))
	v.window = bitboardOfRows((*[bitboardSide]uint64)(v.free[v.corner.Y:]), v.corner.X)
	return v
}

// locate returns where a cell of the board is in the view. The other methods take and give cells of the view.
func (v *view) locate(c engine.Cell) engine.Cell {
	return wrapped(engine.Cell{X: c.X + v.shift.X, Y: c.Y + v.shift.Y}, v.snake.board)
}

// body returns the snake's cell that is i from the tail.
func (v *view) body(i int) engine.Cell {
	p := v.snake.body[(v.snake.first+i)&(len(v.snake.body)-1)]
	return v.locate(engine.Cell{X: int(p.x), Y: int(p.y)})
}

// at returns the set of one cell, which is empty if that is outside the window.
func (v *view) at(c engine.Cell) bitboard { return bitboardOf(c.X-v.corner.X, c.Y-v.corner.Y) }

func (v *view) freeCells() int { return v.snake.board.Cells() - v.snake.length() }

// isFree is false off the board too.
func (v *view) isFree(c engine.Cell) bool {
	return uint(c.Y) < maxRows && v.free[c.Y]>>uint(c.X)&1 == 1
}

// safeMoves returns the moves that are allowed, and not fatal at once.
func (v *view) safeMoves() (safe moveSet) {
	tail, tailYields := v.body(0), v.snake.owed == 0 && !v.snake.rules.SolidTail
	for d := range engine.Direction(4) {
		if c := neighbour(v.head, d); v.isFree(c) || c == tail && tailYields {
			safe |= only(d)
		}
	}
	return safe &^ only(v.snake.heading.Opposite())
}

// partsFreeCells reports whether the head has free neighbours that do not join up round a corner.
func (v *view) partsFreeCells() bool {
	groups := 0
	for d := range engine.Direction(4) {
		side := neighbour(v.head, d)
		if v.isFree(side) && (!v.isFree(neighbour(side, d+1)) || !v.isFree(neighbour(v.head, d+1))) {
			groups++
		}
	}
	return groups > 1
}

package evidence

import (
	"math/bits"

	"github.com/snakeproof/snakeproof/engine"
)

// A snake keeps the body and the free cells, which is all that the bets need. It costs far less than a [trail].
type snake struct {
	board   engine.Board
	head    engine.Cell
	heading engine.Direction

	free [64]uint64 // bit x of free[y] is set if the snake is not on that cell
	// body is a ring of the cells entered. The tail is at first, and the head just before end.
	body       []place
	first, end int
}

// A place is a cell in two bytes.
type place struct{ x, y uint8 }

// newSnake returns the opening snake, with room to grow to the given length.
func newSnake(board engine.Board, maxLength int) snake {
	s := snake{board: board, head: openingHead(board), body: make([]place, 1<<bits.Len(uint(maxLength)))}
	for y := range board.Height {
		s.free[y] = 1<<board.Width - 1
	}
	s.head.X -= openingLength
	for range openingLength {
		s.move([]engine.Direction{engine.Right}, openingLength)
	}
	return s
}

func (s *snake) length() int { return s.end - s.first }

// cell returns the body's cell that is i from the tail.
func (s *snake) cell(i int) engine.Cell {
	p := s.body[(s.first+i)&(len(s.body)-1)]
	return engine.Cell{X: int(p.x), Y: int(p.y)}
}

// move makes at least one move. The tail stays where it is until the snake has the given length.
func (s *snake) move(moves []engine.Direction, length int) {
	head, first, end, mask := s.head, s.first, s.end, len(s.body)-1
	for _, d := range moves {
		if end-first >= length {
			tail := s.body[first&mask]
			s.free[tail.y%64] |= 1 << (tail.x % 64)
			first++
		}
		head = neighbour(head, d)
		s.free[head.Y&63] &^= 1 << (head.X & 63)
		s.body[end&mask] = place{uint8(head.X), uint8(head.Y)}
		end++
	}
	s.head, s.heading, s.first, s.end = head, moves[len(moves)-1], first, end
}

// isFree is false off the board too.
func (s *snake) isFree(c engine.Cell) bool { return uint(c.Y) < 64 && s.free[c.Y]>>uint(c.X)&1 == 1 }

// safeMoves returns the moves that are not fatal at once.
func (s *snake) safeMoves() (safe moveSet) {
	tail := s.cell(0)
	for d := range engine.Direction(4) {
		if c := neighbour(s.head, d); s.isFree(c) || c == tail {
			safe |= only(d)
		}
	}
	return safe
}

// partsFreeCells reports whether the head has free neighbours that do not join up round a corner.
func (s *snake) partsFreeCells() bool {
	groups := 0
	for d := range engine.Direction(4) {
		side := neighbour(s.head, d)
		if s.isFree(side) && (!s.isFree(neighbour(side, d+1)) || !s.isFree(neighbour(s.head, d+1))) {
			groups++
		}
	}
	return groups > 1
}

// A window is the 16x16 cells around the head, which on a small board are all of them.
type window struct {
	corner engine.Cell
	free   bitboard
}

func (s *snake) window() window {
	left := max(0, min(s.head.X-bitboardSide/2, s.board.Width-bitboardSide))
	top := max(0, min(s.head.Y-bitboardSide/2, s.board.Height-bitboardSide))
	return window{engine.Cell{X: left, Y: top}, bitboardOfRows((*[bitboardSide]uint64)(s.free[top:]), left)}
}

// at returns the set of one cell of the board, which is empty if that is outside the window.
func (w *window) at(c engine.Cell) bitboard { return bitboardOf(c.X-w.corner.X, c.Y-w.corner.Y) }

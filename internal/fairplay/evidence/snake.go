package evidence

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

const (
	maxColumns = 64 // A wider board is transposed, and no board has both sides longer.
	maxRows    = 96
)

// rows is a set of cells, with bit x of row y for each.
type rows [maxRows]uint64

// A snake keeps the body and the free cells, which is all that the bets need. It costs far less than a [trail].
type snake struct {
	board   engine.Board
	rules   engine.Rules
	head    engine.Cell
	heading engine.Direction
	owed    int // cells that it has yet to grow

	free    rows
	centred rows // room for a view of a board that wraps
	// body is a ring of the cells entered. The tail is at first, and the head just before end.
	body       []place
	first, end int
}

// A place is a cell in two bytes.
type place struct{ x, y uint8 }

// newSnake returns the opening snake, with room for the given apples.
func newSnake(board engine.Board, rules engine.Rules, apples int) *snake {
	s := &snake{board: board, rules: rules}
	s.body = make([]place, 1<<bits.Len(uint(min(rules.Length(apples), board.Cells()))))
	for y := range board.Height {
		s.free[y] = 1<<board.Width - 1
	}
	for _, c := range slices.Backward(slices.Compact(rules.Opening(board).Cells())) {
		s.free[c.Y] &^= 1 << c.X
		s.head, s.body[s.end] = c, place{uint8(c.X), uint8(c.Y)}
		s.end++
	}
	s.owed = rules.Length(0) - s.length()
	return s
}

// length leaves out the cells that are owed.
func (s *snake) length() int { return s.end - s.first }

// travel makes a leg's moves, the last of which eats an apple.
func (s *snake) travel(moves *moveReader, ticks int) {
	before, after := growthAround(s.rules)
	mask := len(s.body) - 1
	for i := range ticks {
		if i == ticks-1 {
			s.owed += before
		}
		if s.owed > 0 {
			s.owed--
		} else {
			tail := s.body[s.first&mask]
			s.free[tail.y] |= 1 << (tail.x % maxColumns)
			s.first++
		}
		s.heading = moves.read()
		s.head = wrapped(neighbour(s.head, s.heading), s.board)
		s.free[s.head.Y] &^= 1 << (uint(s.head.X) % maxColumns)
		s.body[s.end&mask] = place{uint8(s.head.X), uint8(s.head.Y)}
		s.end++
	}
	s.owed += after
}

// transposed returns a run and its apples with rows and columns exchanged. It is for following, not verifying.
func transposed(r replay.Replay, apples []engine.Cell) (replay.Replay, []engine.Cell) {
	flip := func(cells []engine.Cell) (flipped []engine.Cell) {
		for _, c := range cells {
			flipped = append(flipped, engine.Cell{X: c.Y, Y: c.X})
		}
		return flipped
	}
	// An opening and a log are as valid one way round as the other.
	r.Rules.Snake, _ = engine.NewOpening(flip(r.Rules.Opening(r.Board).Cells())...)
	r.Inputs, _ = replay.ParseLog(strings.NewReplacer("U", "L", "L", "U", "D", "R", "R", "D").Replace(r.Inputs.String()))
	r.Board = engine.Board{Width: r.Board.Height, Height: r.Board.Width}
	return r, flip(apples)
}

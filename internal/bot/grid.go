package bot

import (
	"slices"

	"github.com/snakeproof/snakeproof/engine"
)

// A square is a cell's number, so that tables of cells are plain slices.
type square int32

// A grid numbers a board's cells in reading order, inside a frame one cell
// wide. Thanks to the frame, every cell has four neighbours to look up.
type grid struct {
	board   engine.Board
	stride  int
	offsets [4]square // by direction
}

func newGrid(board engine.Board) grid {
	stride := board.Width + 2
	return grid{board, stride, [4]square{
		engine.Up: square(-stride), engine.Right: 1, engine.Down: square(stride), engine.Left: -1,
	}}
}

// size is the length of a table indexed by square.
func (g *grid) size() int { return g.stride * (g.board.Height + 2) }

func (g *grid) square(c engine.Cell) square { return square((c.Y+1)*g.stride + c.X + 1) }

func (g *grid) cell(s square) engine.Cell {
	return engine.Cell{X: int(s)%g.stride - 1, Y: int(s)/g.stride - 1}
}

func (g *grid) apple(game *engine.Game) square {
	c, _ := game.Apple() // Agents are asked only while the game lasts, and so has an apple.
	return g.square(c)
}

// direction is the way from a square to its neighbour.
func (g *grid) direction(from, to square) engine.Direction {
	switch {
	case to == from+1:
		return engine.Right
	case to == from-1:
		return engine.Left
	case to > from:
		return engine.Down
	default:
		return engine.Up
	}
}

// filled returns a table of n entries that all hold v.
func filled[T any](n int, v T) []T { return slices.Repeat([]T{v}, n) }

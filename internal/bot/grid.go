package bot

import (
	"slices"

	"github.com/snakeproof/snakeproof/engine"
)

// A spot is a cell's number, so that tables of cells are plain slices.
type spot int32

// A grid numbers a board's cells in reading order, inside a frame one cell
// wide. Thanks to the frame, every cell has four neighbours to look up.
type grid struct {
	board   engine.Board
	stride  int
	offsets [4]spot // by direction
}

func newGrid(board engine.Board) grid {
	stride := board.Width + 2
	return grid{board, stride, [4]spot{
		engine.Up: spot(-stride), engine.Right: 1, engine.Down: spot(stride), engine.Left: -1,
	}}
}

// size is the length of a table indexed by spot.
func (g *grid) size() int { return g.stride * (g.board.Height + 2) }

func (g *grid) spot(c engine.Cell) spot { return spot((c.Y+1)*g.stride + c.X + 1) }

func (g *grid) cell(s spot) engine.Cell {
	return engine.Cell{X: int(s)%g.stride - 1, Y: int(s)/g.stride - 1}
}

func (g *grid) apple(game *engine.Game) spot {
	c, _ := game.Apple() // Agents are asked only while the game lasts, and so has an apple.
	return g.spot(c)
}

// direction is the way from a spot to its neighbour.
func (g *grid) direction(from, to spot) engine.Direction {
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

package engine

import (
	"encoding/binary"
	"math/bits"
)

// content is what a square of the grid holds. Its lowest bit is set where no
// apple can go.
type content = byte

const (
	empty content = 0
	snake content = 1
	apple content = 2
	wall  content = 3
)

// square is an index into the grid.
type square = uint

// gridSize is a power of two with room for the largest board and its walls, so
// that a mask stands in for a bounds check.
const gridSize = 8192

// grid is the board in reading order, with a row of wall above and below and
// one square of wall between rows. A move is then one addition, and one load
// tells what it meets.
type grid struct {
	stride  uint
	steps   [4]square // what each direction adds to a square, wrapping
	squares [gridSize]content
}

func (g *grid) init(board Board) {
	g.stride = uint(board.Width) + 1
	g.steps = [4]square{Up: -g.stride, Right: 1, Down: g.stride, Left: ^square(0)}
	for s := range g.stride * uint(board.Height+2) {
		g.squares[s] = wall
	}
	for y := range board.Height {
		clear(g.squares[g.square(Cell{0, y}):][:board.Width])
	}
}

func (g *grid) square(c Cell) square { return uint(c.Y+1)*g.stride + uint(c.X) }

func (g *grid) cell(s square) Cell {
	// A 32-bit division is the quicker one.
	row, column := uint32(s)/uint32(g.stride), uint32(s)%uint32(g.stride)
	return Cell{int(column), int(row) - 1}
}

// free returns the free square with the given index in reading order. It counts
// eight squares at a time, at a cost that does not depend on the snake's length.
func (g *grid) free(index int) square {
	const lowBits = 0x0101010101010101
	for s := g.stride; ; s += 8 {
		free := ^binary.LittleEndian.Uint64(g.squares[s:]) & lowBits
		if n := bits.OnesCount64(free); index >= n {
			index -= n
			continue
		}
		for range index {
			free &= free - 1
		}
		return s + uint(bits.TrailingZeros64(free))/8
	}
}

package engine

import "slices"

// A stamp says when the head last entered a square: each move's stamp is one
// more than the last. So the snake is on the squares stamped from its tail's
// stamp to its head's, and the tail leaves a square without touching the grid.
//
// Stamps stay below 1<<15, which lets one addition compare four of them.
type stamp = uint16

const (
	// Once the head's stamp passes renewAbove, all are numbered from 1 again.
	renewAbove stamp = 0x7F00

	appleStamp stamp = 0x7FFE
	wallStamp  stamp = 0x7FFF
)

// square is an index into the grid.
type square = int

// maxSquares bounds (width+1) * (height+2), which is a board with its walls.
const maxSquares = maxCells + 3*maxSide + 2

// grid is the board in reading order, with a row of wall above and below and
// one square of wall between rows. A move is then one addition, and one load
// tells what it meets.
type grid struct {
	steps  [4]square // what each direction adds to a square
	across [4]square // what leads from the wall in each direction to the opposite edge
	size   int       // squares in use, in whole blocks

	firstBlock, lastBlock square // the starts of those that hold the board's corners

	stamps [maxSquares + blockSize]stamp
}

func (g *grid) init(board Board) {
	stride := board.Width + 1
	g.steps = [4]square{Up: -stride, Right: 1, Down: stride, Left: -1}
	rows := stride * board.Height
	g.across = [4]square{Up: rows, Right: -board.Width, Down: -rows, Left: board.Width}
	g.size = (stride*(board.Height+2)/blockSize + 1) * blockSize
	g.firstBlock = g.square(Cell{0, 0}) / blockSize * blockSize
	g.lastBlock = g.square(Cell{board.Width - 1, board.Height - 1}) / blockSize * blockSize
	for s := range g.size {
		g.stamps[s] = wallStamp
	}
	for y := range board.Height {
		clear(g.stamps[g.square(Cell{0, y}):][:board.Width])
	}
}

func (g *grid) square(c Cell) square { return (c.Y+1)*g.steps[Down] + c.X }

func (g *grid) cell(s square) Cell {
	stride := uint32(g.steps[Down]) // A 32-bit division is the quicker one.
	return Cell{int(uint32(s) % stride), int(uint32(s)/stride) - 1}
}

// find returns the square that has one of the snake's stamps. It is quick if that
// is the square near, or one next to it, even round an edge.
func (g *grid) find(wanted stamp, near square) square {
	for _, step := range &g.steps {
		if g.stamps[near+step] == wanted {
			return near + step
		}
	}
	if g.stamps[near] == wanted {
		return near
	}
	for d, step := range &g.steps {
		if beyond := near + step + g.across[d]; g.stamps[near+step] == wallStamp && g.stamps[beyond] == wanted {
			return beyond
		}
	}
	return slices.Index(g.stamps[:g.size], wanted)
}

// lower takes by from the snake's stamps, and zeroes those that are no greater.
func (g *grid) lower(by stamp) {
	for s, entered := range g.stamps[:g.size] {
		if entered < appleStamp {
			g.stamps[s] = max(entered, by) - by
		}
	}
}

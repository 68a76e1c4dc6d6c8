package evidence

import (
	"math/bits"

	"github.com/snakeproof/snakeproof/engine"
)

var offsets = [4]engine.Cell{engine.Up: {Y: -1}, engine.Right: {X: 1}, engine.Down: {Y: 1}, engine.Left: {X: -1}}

// neighbour is [engine.Cell.Step] without its branches.
func neighbour(c engine.Cell, d engine.Direction) engine.Cell {
	return engine.Cell{X: c.X + offsets[d%4].X, Y: c.Y + offsets[d%4].Y}
}

// wrapped brings a cell that is past an edge back from the opposite one. Following a run needs no look at its
// rules, because a move that the engine allowed passes an edge only if they wrap.
func wrapped(c engine.Cell, board engine.Board) engine.Cell {
	if uint(c.X) < uint(board.Width) && uint(c.Y) < uint(board.Height) {
		return c
	}
	return engine.Cell{X: (c.X + board.Width) % board.Width, Y: (c.Y + board.Height) % board.Height}
}

// growthAround returns the cells that an apple adds before the move that eats it, and after.
func growthAround(rules engine.Rules) (before, after int) {
	growth := rules.Length(1) - rules.Length(0)
	if rules.GrowLate {
		return 0, growth
	}
	return growth, 0
}

// A moveSet has a bit for each direction.
type moveSet uint8

const moveSets = 16

func only(d engine.Direction) moveSet { return 1 << (d % 4) }

func (s moveSet) has(d engine.Direction) bool { return s&only(d) != 0 }

func (s moveSet) size() int { return bits.OnesCount8(uint8(s)) }

// towards returns the moves that bring from nearer to target.
func towards(from, target engine.Cell) moveSet {
	ifNegative := func(n int, d engine.Direction) moveSet { return moveSet(n>>63) & only(d) }
	dx, dy := target.X-from.X, target.Y-from.Y
	return ifNegative(dy, engine.Up) | ifNegative(-dx, engine.Right) |
		ifNegative(-dy, engine.Down) | ifNegative(dx, engine.Left)
}

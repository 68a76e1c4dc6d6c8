package evidence

import (
	"math/bits"

	"github.com/snakeproof/snakeproof/engine"
)

const openingLength = 3

// lengthDuring is the snake's length while it travels leg i.
func lengthDuring(i int) int { return openingLength + i }

func openingHead(board engine.Board) engine.Cell {
	return engine.Cell{X: board.Width / 3, Y: board.Height / 2}
}

var offsets = [4]engine.Cell{engine.Up: {Y: -1}, engine.Right: {X: 1}, engine.Down: {Y: 1}, engine.Left: {X: -1}}

// neighbour is [engine.Cell.Step] without its branches.
func neighbour(c engine.Cell, d engine.Direction) engine.Cell {
	return engine.Cell{X: c.X + offsets[d%4].X, Y: c.Y + offsets[d%4].Y}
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
	return ifNegative(dy, engine.Up) | ifNegative(-dx, engine.Right) | ifNegative(-dy, engine.Down) | ifNegative(dx, engine.Left)
}

// seenFrom turns the set so that heading takes the place of Up.
func (s moveSet) seenFrom(heading engine.Direction) moveSet { return (s | s<<4) >> heading % moveSets }

func horizontal(d engine.Direction) bool { return d == engine.Left || d == engine.Right }

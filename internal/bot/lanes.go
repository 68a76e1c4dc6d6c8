package bot

import "github.com/snakeproof/snakeproof/engine"

// lanes is the one-way system in which every 2x2 block is a roundabout. Each
// cell has two exits, or one by the wall, and shares them with just one other cell.
//
// A snake cannot crash here. Its body can hold only one of the head's exits, by
// way of that other cell, unless the second holds the tail, which is leaving.
//
// Each cell lies between two vertices: the centre of its block, and the corner
// that it shares with three other blocks. The whole wall counts as one corner.
// A step keeps one vertex and moves on to a new one. The vertices that the snake
// touches form two trees, of blocks and of corners, and closing a ring in
// either one cuts off the free cells inside it.
type lanes struct {
	grid
	exits    [][2]square // by square, then goRound or goOut
	vertices [][2]vertex // by square: the vertex that is new on coming in by goRound (its corner) or goOut (its centre)
}

const (
	goRound = iota
	goOut
)

// A vertex borrows the number of a cell beside it, so that a table of vertices is as long as one of squares.
type vertex int32

const (
	nowhere square = 0 // the exit that would lead off the board
	wall    vertex = 0
)

// newLanes drives the roundabouts whichever way has the opening snake's row running right.
func newLanes(g *engine.Game) *lanes {
	board := g.Board()
	l := &lanes{grid: newGrid(board)}
	l.exits, l.vertices = make([][2]square, l.size()), make([][2]vertex, l.size())
	mirrored := func(c engine.Cell) square {
		if !board.Contains(c) {
			return nowhere
		}
		if g.Head().Y%2 == 0 {
			c.Y = board.Height - 1 - c.Y
		}
		return l.square(c)
	}
	for y := range board.Height {
		for x := range board.Width {
			c := engine.Cell{X: x, Y: y}
			round, out := roundabout(c)
			corner, centre := wall, vertex(l.square(engine.Cell{X: x | 1, Y: y | 1}))
			if x > 0 && y > 0 && x < board.Width-1 && y < board.Height-1 {
				corner = vertex(l.square(engine.Cell{X: x + x%2, Y: y + y%2}))
			}
			l.exits[mirrored(c)] = [2]square{goRound: mirrored(c.Step(round)), goOut: mirrored(c.Step(out))}
			l.vertices[mirrored(c)] = [2]vertex{goRound: corner, goOut: centre}
		}
	}
	return l
}

// newVertex is the vertex that an exit moves on to.
func (l *lanes) newVertex(from square, exit int) vertex { return l.vertices[l.exits[from][exit]][exit] }

// roundabout gives a cell's two exits when its 2x2 block is driven
// anticlockwise: on round the block, or out of it.
func roundabout(c engine.Cell) (round, out engine.Direction) {
	switch top, left := c.Y%2 == 0, c.X%2 == 0; {
	case top && left:
		return engine.Down, engine.Left
	case left:
		return engine.Right, engine.Down
	case top:
		return engine.Left, engine.Up
	default:
		return engine.Up, engine.Right
	}
}

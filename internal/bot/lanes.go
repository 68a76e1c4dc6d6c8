package bot

import "github.com/snakeproof/snakeproof/engine"

type lanes struct {
	grid
	cells []lane
	posts int
}

type lane struct {
	exits [2]spot
	posts [2]int32
	x, y  int32
}

const (
	round = iota
	out
)

const nowhere spot = 0

func newLanes(g *engine.Game) *lanes {
	board := g.Board()
	l := &lanes{grid: newGrid(board)}
	l.cells = make([]lane, l.size())
	l.posts = l.size()
	mirror := func(c engine.Cell) engine.Cell {
		if g.Head().Y%2 == 0 {
			c.Y = board.Height - 1 - c.Y
		}
		return c
	}
	for y := range board.Height {
		for x := range board.Width {
			c := engine.Cell{X: x, Y: y}
			here := &l.cells[l.spot(mirror(c))]
			here.x, here.y = int32(x), int32(y)
			r, o := roundabout(c)
			here.exits[round] = l.spot(mirror(c.Step(r)))
			if board.Contains(c.Step(o)) {
				here.exits[out] = l.spot(mirror(c.Step(o)))
			}
			here.posts[out] = int32(l.spot(engine.Cell{X: x | 1, Y: y | 1}))
			if x > 0 && y > 0 && x < board.Width-1 && y < board.Height-1 {
				here.posts[round] = int32(l.spot(engine.Cell{X: (x + 1) &^ 1, Y: (y + 1) &^ 1}))
			}
		}
	}
	return l
}

package evidence

import (
	"math"
	"slices"

	"github.com/snakeproof/snakeproof/engine"
)

// A visit records how the head last crossed one cell.
type visit struct {
	entered int32   // the trail's time: 0 for never, wall for a wall
	exits   moveSet // the sides that were last crossed outwards
	edge    bool    // the cell is beside a wall
}

const wall = math.MaxInt32

// A trail remembers when and how the head last crossed each cell. A ring of
// wall cells surrounds the board, so that every cell has eight neighbours.
type trail struct {
	board engine.Board
	cells []visit
	steps [4]int // the change of index for each direction
	now   int32  // steps so far, counting those that would lay the opening body
	tail  int32  // when the tail's cell was entered
	owed  int    // cells that the snake has yet to grow

	at         engine.Cell // of the head
	heading    engine.Direction
	head, neck int
	lastAtWall int32 // when the head was last beside a wall, before this step
}

func newTrail(board engine.Board, rules engine.Rules) trail {
	stride, opening := board.Width+2, rules.Opening(board)
	t := trail{
		board: board,
		cells: make([]visit, stride*(board.Height+2)),
		steps: [4]int{engine.Up: -stride, engine.Right: 1, engine.Down: stride, engine.Left: -1},
		tail:  1,
	}
	for x := range stride {
		t.buildWall(x, engine.Down)
		t.buildWall(len(t.cells)-1-x, engine.Up)
	}
	for row := stride; row < len(t.cells); row += stride {
		t.buildWall(row-1, engine.Left)
		t.buildWall(row, engine.Right)
	}
	for _, c := range slices.Backward(slices.Compact(opening.Cells())) {
		t.now++
		t.at, t.head = c, t.index(c)
		t.cells[t.head].entered = t.now
	}
	t.heading, _ = opening.Heading()
	t.owed = opening.Len() - int(t.now)
	return t
}

func (t *trail) index(c engine.Cell) int { return (c.Y+1)*t.steps[engine.Down] + c.X + 1 }

func (t *trail) buildWall(cell int, inwards engine.Direction) {
	t.cells[cell].entered = wall
	t.cells[cell+t.steps[inwards]].edge = true
}

// advance moves the head one step, and counts in l how that step compares with
// earlier ones. It returns the ticks since the last visit to the new cell, or 0.
func (t *trail) advance(d engine.Direction, l *leg) (sinceLastVisit int32) {
	d %= 4
	t.at, t.heading = wrapped(neighbour(t.at, d), t.board), d
	t.neck, t.head = t.head, t.index(t.at)
	from, to, back := &t.cells[t.neck], &t.cells[t.head], d.Opposite()
	if from.edge {
		t.lastAtWall = t.now
	}
	t.now++
	if t.owed > 0 {
		t.owed--
	} else {
		t.tail++
	}

	l.retraced += int32(from.exits >> d & 1)
	l.reversed += int32(to.exits >> back & 1)
	from.exits |= only(d)
	to.exits &^= only(back)

	if to.entered != 0 {
		sinceLastVisit = t.now - to.entered
	}
	to.entered = t.now
	return sinceLastVisit
}

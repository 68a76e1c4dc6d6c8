package evidence

import (
	"math"

	"github.com/snakeproof/snakeproof/engine"
)

// A mark is what the head's visits have left on one cell.
type mark struct {
	entered int32 // the trail's time at the last visit: 0 for never, wall for a wall
	exit    uint8 // the bit of the direction in which that visit left
	ways    uint8 // a bit for each side that was last crossed outwards
	edge    bool  // the cell is beside a wall
}

const wall = math.MaxInt32

// A trail remembers when and how the head last crossed each cell. A ring of
// wall cells surrounds the board, so that every cell has eight neighbours.
type trail struct {
	marks []mark
	steps [4]int // the change of index for each direction
	now   int32  // steps so far, counting those that would lay the opening body

	head, neck int
	lastAtWall int32 // when the head was last beside a wall, before this step
}

func newTrail(g *engine.Game) trail {
	board := g.Board()
	stride := board.Width + 2
	t := trail{
		marks: make([]mark, stride*(board.Height+2)),
		steps: [4]int{engine.Up: -stride, engine.Right: 1, engine.Down: stride, engine.Left: -1},
		now:   int32(g.Length()),
		head:  (g.Head().Y+1)*stride + g.Head().X + 1,
	}
	for x := range stride {
		t.buildWall(x, engine.Down)
		t.buildWall(len(t.marks)-1-x, engine.Up)
	}
	for row := stride; row < len(t.marks); row += stride {
		t.buildWall(row-1, engine.Left)
		t.buildWall(row, engine.Right)
	}
	t.marks[t.head].entered = t.now
	return t
}

func (t *trail) buildWall(cell int, inwards engine.Direction) {
	t.marks[cell].entered = wall
	t.marks[cell+t.steps[inwards]].edge = true
}

// advance moves the head one step, and tallies in l how that step compares with
// earlier ones. It returns the ticks since the last visit to the new cell, or 0.
func (t *trail) advance(d engine.Direction, l *leg) (sinceLastVisit int32) {
	if t.marks[t.head].edge {
		t.lastAtWall = t.now
	}
	t.now++
	t.neck, t.head = t.head, t.head+t.steps[d]
	from, to := &t.marks[t.neck], &t.marks[t.head]
	back := d.Opposite()

	l.sameExits += int32(from.exit >> d & 1)
	l.retraced += int32(from.ways >> d & 1)
	l.reversed += int32(to.ways >> back & 1)
	from.exit = 1 << d
	from.ways |= 1 << d
	to.ways &^= 1 << back

	if to.entered != 0 {
		sinceLastVisit = t.now - to.entered
	}
	to.entered = t.now
	return sinceLastVisit
}

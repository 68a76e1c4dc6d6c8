package scripted

import (
	"math"

	"github.com/snakeproof/snakeproof/engine"
)

const (
	wall        = math.MaxInt32
	unreachable = 1 << 20
)

// A view is what a player can see of the board. Cells are indexes into a grid
// that has a ring of wall around it.
type view struct {
	game    *engine.Game
	stride  int
	steps   [4]int  // the change of index for each direction
	entered []int32 // when the head last entered each cell
	now     int32

	distance []int32 // scratch space for searches
	queue    []int
}

func newView(g *engine.Game) *view {
	board := g.Board()
	stride := board.Width + 2
	v := &view{
		game:     g,
		stride:   stride,
		steps:    [4]int{engine.Up: -stride, engine.Right: 1, engine.Down: stride, engine.Left: -1},
		entered:  make([]int32, stride*(board.Height+2)),
		distance: make([]int32, stride*(board.Height+2)),
		now:      int32(g.Length()),
	}
	for i := range v.entered {
		if !board.Contains(engine.Cell{X: i%stride - 1, Y: i/stride - 1}) {
			v.entered[i] = wall
		}
	}
	when := v.now
	for c := range g.Body() {
		v.entered[v.index(c)] = when
		when--
	}
	return v
}

// update takes in the tick just played.
func (v *view) update() {
	v.now++
	v.entered[v.index(v.game.Head())] = v.now
}

func (v *view) index(c engine.Cell) int { return (c.Y+1)*v.stride + c.X + 1 }

// next is the cell beside the head.
func (v *view) next(d engine.Direction) int { return v.index(v.game.Head()) + v.steps[d] }

// openIn is the number of ticks until the head may enter a cell: at most 1 for a
// free cell or the tail's.
func (v *view) openIn(cell int) int {
	return int(v.entered[cell]-v.now) + v.game.Length()
}

func (v *view) open(cell int) bool { return v.openIn(cell) <= 1 }

// blockedSides counts the walls and body around a cell.
func (v *view) blockedSides(cell int) int {
	n := 0
	for _, step := range v.steps {
		if !v.open(cell + step) {
			n++
		}
	}
	return n
}

// leavesWayOut reports whether a snake that enters a cell can go on to reach its
// own trail as that clears, or as much room as it is long.
func (v *view) leavesWayOut(cell int) bool {
	if !v.open(cell) {
		return false
	}
	growth := 0
	if apple, _ := v.game.Apple(); cell == v.index(apple) {
		growth = 1
	}
	return v.search(cell, func(seen int, distance int32) bool {
		for _, step := range v.steps {
			if wait := v.openIn(seen + step); wait >= 1 && seen+step != cell && wait+growth <= int(distance)+2 {
				return true
			}
		}
		return len(v.queue) > 2*v.game.Length()
	})
}

// room counts the open cells that can be reached from an open cell.
func (v *view) room(cell int) int {
	v.search(cell, func(int, int32) bool { return false })
	return len(v.queue)
}

// splits reports whether the snake on a cell parts its open neighbours, as far
// as a glance at the eight cells around it can tell.
func (v *view) splits(cell int) bool {
	groups := 0
	for i, step := range v.steps {
		next := v.steps[(i+1)%4]
		if v.open(cell+step) && (!v.open(cell+step+next) || !v.open(cell+next)) {
			groups++
		}
	}
	return groups > 1
}

// routesTo returns the distance to a target from the end of each move. Only the
// shortest is sure to be found; longer ones may read as unreachable.
func (v *view) routesTo(target engine.Cell, moves [3]engine.Direction) (distances [3]int) {
	cells := [3]int{v.next(moves[0]), v.next(moves[1]), v.next(moves[2])}
	v.search(v.index(target), func(seen int, _ int32) bool {
		return seen == cells[0] || seen == cells[1] || seen == cells[2]
	})
	for i, cell := range cells {
		distances[i] = unreachable
		if d := v.distance[cell]; d > 0 {
			distances[i] = int(d) - 1
		}
	}
	return distances
}

// search visits open cells, nearest first, until found returns true. It leaves
// one more than each cell's distance in v.distance, and 0 where it did not look.
func (v *view) search(from int, found func(cell int, distance int32) bool) bool {
	clear(v.distance)
	v.distance[from] = 1
	v.queue = append(v.queue[:0], from)
	tail := v.now - int32(v.game.Length()) + 1
	for i := 0; i < len(v.queue); i++ {
		cell := v.queue[i]
		if found(cell, v.distance[cell]-1) {
			return true
		}
		for _, step := range v.steps {
			if next := cell + step; v.distance[next] == 0 && v.entered[next] <= tail {
				v.distance[next] = v.distance[cell] + 1
				v.queue = append(v.queue, next)
			}
		}
	}
	return false
}

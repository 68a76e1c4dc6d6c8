package scripted

import (
	"math"

	"github.com/snakeproof/snakeproof/engine"
)

const unreachable = 1 << 20

// A view is what a player can see of the board. Cells are numbered in reading order, and one more stands for all
// the walls.
type view struct {
	game    *engine.Game
	rules   engine.Rules
	beside  [][4]int // each cell's neighbour in each direction
	entered []int32  // when the head last entered each cell
	now     int32
	tail    int32 // when the tail's cell was entered
	lag     int   // the ticks by which owed cells, or a solid tail, keep the body's cells closed for longer

	distance []int32 // scratch space for searches
	queue    []int
}

func newView(g *engine.Game) *view {
	board := g.Board()
	wall := board.Cells()
	v := &view{
		game: g, rules: g.Rules(), now: int32(g.Length()),
		beside: make([][4]int, wall+1), entered: make([]int32, wall+1), distance: make([]int32, wall+1),
	}
	v.entered[wall] = math.MaxInt32
	for i := range v.beside {
		for d := range engine.Direction(4) {
			v.beside[i][d] = wall
			if c := g.Step(engine.Cell{X: i % board.Width, Y: i / board.Width}, d); i < wall && board.Contains(c) {
				v.beside[i][d] = v.index(c)
			}
		}
	}
	when := v.now
	for c := range g.Body() {
		v.entered[v.index(c)] = when
		when--
	}
	v.findTail()
	return v
}

// update takes in the tick just played.
func (v *view) update() {
	v.now++
	v.entered[v.index(v.game.Head())] = v.now
	v.findTail()
}

func (v *view) findTail() {
	v.tail, v.lag = v.now+1-int32(v.game.Length()-v.game.Owed()), v.game.Owed()
	if v.rules.SolidTail {
		v.lag++
	}
}

func (v *view) index(c engine.Cell) int { return c.Y*v.game.Board().Width + c.X }

// next is the cell beside the head.
func (v *view) next(d engine.Direction) int { return v.beside[v.index(v.game.Head())][d] }

// openIn is the number of ticks until the head may enter a cell: at most 1 for a
// free cell or a tail that makes way.
func (v *view) openIn(cell int) int {
	if v.entered[cell] < v.tail {
		return 0
	}
	return int(v.entered[cell]-v.tail) + 1 + v.lag
}

func (v *view) open(cell int) bool { return v.openIn(cell) <= 1 }

// blockedSides counts the walls and body around a cell.
func (v *view) blockedSides(cell int) int {
	n := 0
	for _, side := range v.beside[cell] {
		if !v.open(side) {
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
		growth = max(1, v.rules.Growth)
	}
	return v.search(cell, func(seen int, distance int32) bool {
		for _, side := range v.beside[seen] {
			if wait := v.openIn(side); wait >= 1 && side != cell && wait+growth <= int(distance)+2 {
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
	for d, side := range v.beside[cell] {
		next := (d + 1) % 4
		if v.open(side) && (!v.open(v.beside[side][next]) || !v.open(v.beside[cell][next])) {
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
	for i := 0; i < len(v.queue); i++ {
		cell := v.queue[i]
		if found(cell, v.distance[cell]-1) {
			return true
		}
		for _, next := range &v.beside[cell] {
			if v.distance[next] == 0 && v.open(next) {
				v.distance[next] = v.distance[cell] + 1
				v.queue = append(v.queue, next)
			}
		}
	}
	return false
}

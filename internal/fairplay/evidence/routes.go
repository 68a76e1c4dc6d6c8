package evidence

import (
	"cmp"
	"math/bits"

	"github.com/snakeproof/snakeproof/engine"
)

// routes sorts the free cells by the moves that would be best for an apple there.
type routes struct {
	cells [moveSets]int32 // how many have each set of best moves
	apple moveSet         // the best moves for the apple that did fall
}

// directRoutes measures distance by rows and columns, as if nothing were in the way.
func directRoutes(free []uint64, head engine.Cell, safe moveSet, apple engine.Cell) (r routes) {
	var best [moveSets]moveSet // for each set of moves that come nearer
	column := uint64(1) << head.X
	count := func(rows []uint64, vertical moveSet) {
		var all, left, level uint64
		for _, row := range rows {
			all += uint64(bits.OnesCount64(row))
			left += uint64(bits.OnesCount64(row & (column - 1)))
			level += row >> (head.X & 63) & 1
		}
		for i, cells := range [...]uint64{left, level, all - left - level} {
			nearer := vertical | [...]moveSet{1 << engine.Left, 0, 1 << engine.Right}[i]
			best[nearer] = nearer & safe
			if best[nearer] == 0 {
				best[nearer] = safe
			}
			r.cells[best[nearer]] += int32(cells)
		}
	}
	count(free[:head.Y], only(engine.Up))
	count(free[head.Y:head.Y+1], 0)
	count(free[head.Y+1:], only(engine.Down))
	r.apple = best[towards(head, apple)]
	return r
}

// searchNearHead searches the window. Cells beyond it get their direct routes.
func searchNearHead(v *view, safe moveSet, apple engine.Cell) routes {
	board := v.snake.board
	if max(board.Width, board.Height) <= bitboardSide {
		if v.partsFreeCells() {
			safe = keepingTail(v, safe)
		}
		return searchedRoutes(v, safe, apple)
	}

	beyond := *v.free
	for y := range bitboardSide {
		beyond[v.corner.Y+y] &^= (1<<bitboardSide - 1) << v.corner.X
	}
	near, far := searchedRoutes(v, safe, apple), directRoutes(beyond[:board.Height], v.head, safe, apple)
	for best, cells := range &far.cells {
		near.cells[best] += cells
	}
	near.apple = cmp.Or(near.apple, far.apple)
	return near
}

// searchedRoutes measures distance round the body as it lies. It floods the window from each safe move at once,
// and a cell goes to the moves that reach it first. An apple outside the window has no best move.
func searchedRoutes(v *view, safe moveSet, apple engine.Cell) (r routes) {
	var moves [3]moveSet
	var reached [3]bitboard
	n := 0
	for d := range engine.Direction(4) {
		if safe.has(d) {
			moves[n], reached[n] = only(d), v.at(neighbour(v.head, d))
			n++
		}
	}
	unreached := v.window.without(reached[0].or(reached[1]).or(reached[2]))
	for before := (bitboard{}); n > 1 && unreached != before; {
		before = unreached
		for i := range reached[:n] {
			found := reached[i].neighbours().and(before)
			reached[i], unreached = reached[i].or(found), unreached.without(found)
		}
	}

	target := v.at(apple)
	for subset := range 1 << n {
		cells, best := v.window, moveSet(0)
		for i := range reached[:n] {
			if subset>>i&1 == 1 {
				cells, best = cells.and(reached[i]), best|moves[i]
			} else {
				cells = cells.without(reached[i])
			}
		}
		if best == 0 { // out of reach for now
			best = safe
		}
		r.cells[best] += int32(cells.size())
		if !cells.and(target).empty() {
			r.apple = best
		}
	}
	return r
}

// keepingTail returns the safe moves from which the tail is in reach, or all if there is none.
func keepingTail(v *view, safe moveSet) moveSet {
	room := v.at(v.body(0))
	for before := (bitboard{}); room != before; {
		before, room = room, room.or(room.neighbours().and(v.window))
	}
	var keeping moveSet
	for d := range engine.Direction(4) {
		if safe.has(d) && !room.and(v.at(neighbour(v.head, d))).empty() {
			keeping |= only(d)
		}
	}
	return cmp.Or(keeping, safe)
}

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
func directRoutes(free []uint64, head engine.Cell, safe moveSet, apple engine.Cell) routes {
	best := func(target engine.Cell) moveSet {
		if nearer := towards(head, target) & safe; nearer != 0 {
			return nearer
		}
		return safe
	}
	r := routes{apple: best(apple)}
	column := uint64(1) << head.X
	for dy, band := range [...][]uint64{free[:head.Y], free[head.Y : head.Y+1], free[head.Y+1:]} {
		for dx, mask := range [...]uint64{column - 1, column, ^(column | (column - 1))} {
			cells := 0
			for _, row := range band {
				cells += bits.OnesCount64(row & mask)
			}
			r.cells[best(engine.Cell{X: head.X + dx - 1, Y: head.Y + dy - 1})] += int32(cells)
		}
	}
	return r
}

// searchNearHead searches the 16x16 cells around the head, which on a small board
// are all of them. Farther cells get their direct routes. It overwrites free.
func searchNearHead(t *trail, length int, free []uint64, tail engine.Cell, safe moveSet, apple engine.Cell) routes {
	if max(t.board.Width, t.board.Height) <= bitboardSide {
		open := bitboardOfRows(free)
		if t.splitFreeCells(t.tailEntered(length)) {
			safe = keepingTail(open, t.at, tail, safe)
		}
		return searchedRoutes(open, t.at, safe, apple)
	}

	left := max(0, min(t.at.X-bitboardSide/2, t.board.Width-bitboardSide))
	top := max(0, min(t.at.Y-bitboardSide/2, t.board.Height-bitboardSide))
	shift := func(c engine.Cell) engine.Cell { return engine.Cell{X: c.X - left, Y: c.Y - top} }
	var open bitboard
	for y := top; y < min(top+bitboardSide, len(free)); y++ {
		near := free[y] >> left % (1 << bitboardSide)
		open.addRow(y-top, near)
		free[y] &^= near << left
	}
	near, far := searchedRoutes(open, shift(t.at), safe, shift(apple)), directRoutes(free, t.at, safe, apple)
	for best, cells := range &far.cells {
		near.cells[best] += cells
	}
	near.apple = cmp.Or(near.apple, far.apple)
	return near
}

// searchedRoutes measures distance round the body as it lies. It floods the board
// from each safe move at once, and a cell goes to the moves that reach it first.
// An apple outside open has no best move.
func searchedRoutes(open bitboard, head engine.Cell, safe moveSet, apple engine.Cell) routes {
	var moves [3]moveSet
	var reached [3]bitboard
	i := 0
	for d := range engine.Direction(4) {
		if safe.has(d) {
			moves[i], reached[i] = only(d), bitboardOf(neighbour(head, d))
			i++
		}
	}
	a, b, c := reached[0], reached[1], reached[2]
	for unseen := open.without(a.or(b).or(c)); ; {
		a, b, c = a.or(a.neighbours().and(unseen)), b.or(b.neighbours().and(unseen)), c.or(c.neighbours().and(unseen))
		left := unseen.without(a.or(b).or(c))
		if left == unseen {
			break
		}
		unseen = left
	}
	reached = [3]bitboard{a, b, c}

	var r routes
	target := bitboardOf(apple)
	for subset := range 8 {
		cells, best := open, moveSet(0)
		for i := range reached {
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
		if cells.and(target) != (bitboard{}) {
			r.apple = best
		}
	}
	return r
}

// keepingTail returns the safe moves from which the tail is in reach, or all if there is none.
func keepingTail(open bitboard, head, tail engine.Cell, safe moveSet) moveSet {
	room := bitboardOf(tail)
	for before := (bitboard{}); room != before; {
		before, room = room, room.or(room.neighbours().and(open))
	}
	var keeping moveSet
	for d := range engine.Direction(4) {
		if safe.has(d) && room.has(neighbour(head, d)) {
			keeping |= only(d)
		}
	}
	return cmp.Or(keeping, safe)
}

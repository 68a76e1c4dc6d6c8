package evidence

import (
	"math/bits"

	"github.com/snakeproof/snakeproof/engine"
)

const bitboardSide = 16

// A bitboard is a set of cells in a square of 16x16, four rows to a word.
// It is a struct because the compiler keeps no array in registers.
type bitboard struct{ a, b, c, d uint64 }

// bitboardOf returns the set of one cell, or the empty set if that is out of range.
func bitboardOf(c engine.Cell) (s bitboard) {
	if uint(c.X) < bitboardSide && uint(c.Y) < bitboardSide {
		s.addRow(c.Y, 1<<c.X)
	}
	return s
}

func bitboardOfRows(rows []uint64) (s bitboard) {
	for y, row := range rows {
		s.addRow(y, row)
	}
	return s
}

func (s bitboard) has(c engine.Cell) bool { return s.and(bitboardOf(c)) != bitboard{} }

func (s *bitboard) addRow(y int, row uint64) {
	*[...]*uint64{&s.a, &s.b, &s.c, &s.d}[y/4] |= row << (y % 4 * bitboardSide)
}

func (s bitboard) or(t bitboard) bitboard {
	return bitboard{s.a | t.a, s.b | t.b, s.c | t.c, s.d | t.d}
}

func (s bitboard) and(t bitboard) bitboard {
	return bitboard{s.a & t.a, s.b & t.b, s.c & t.c, s.d & t.d}
}

func (s bitboard) without(t bitboard) bitboard {
	return bitboard{s.a &^ t.a, s.b &^ t.b, s.c &^ t.c, s.d &^ t.d}
}

func (s bitboard) size() int {
	return bits.OnesCount64(s.a) + bits.OnesCount64(s.b) + bits.OnesCount64(s.c) + bits.OnesCount64(s.d)
}

// neighbours returns the cells that are one step from a cell of s.
func (s bitboard) neighbours() bitboard {
	const lastRow = 3 * bitboardSide
	return bitboard{
		spread(s.a) | s.b<<lastRow,
		spread(s.b) | s.c<<lastRow | s.a>>lastRow,
		spread(s.c) | s.d<<lastRow | s.b>>lastRow,
		spread(s.d) | s.c>>lastRow,
	}
}

// spread returns the neighbours that lie within the same word.
func spread(w uint64) uint64 {
	const firstColumn = 0x0001_0001_0001_0001
	return w<<1&^firstColumn | w&^firstColumn>>1 | w<<bitboardSide | w>>bitboardSide
}

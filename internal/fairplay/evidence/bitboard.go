package evidence

import "math/bits"

const bitboardSide = 16

// A bitboard is a set of cells in a square of 16x16, four rows to a word.
// It is a struct because the compiler keeps no array in registers.
type bitboard struct{ a, b, c, d uint64 }

// bitboardOf returns the set of one cell, or the empty set if that is out of range.
func bitboardOf(x, y int) bitboard {
	if uint(x|y) >= bitboardSide {
		return bitboard{}
	}
	// A shift by 64 or more gives 0, so only one word gets the bit.
	bit := uint(y*bitboardSide + x)
	return bitboard{1 << bit, 1 << (bit - 64), 1 << (bit - 128), 1 << (bit - 192)}
}

// bitboardOfRows takes 16 bits of each row, from the given column on.
func bitboardOfRows(rows *[bitboardSide]uint64, left int) bitboard {
	row := func(y int) uint64 { return uint64(uint16(rows[y] >> (left & 63))) }
	word := func(y int) uint64 { return row(y) | row(y+1)<<16 | row(y+2)<<32 | row(y+3)<<48 }
	return bitboard{word(0), word(4), word(8), word(12)}
}

func (s bitboard) empty() bool { return s.a|s.b|s.c|s.d == 0 }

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

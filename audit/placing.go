package audit

import (
	"math"

	"github.com/snakeproof/snakeproof/engine"
)

// The rules' way to place an apple, in its parts, and the ways to get a part wrong.

const (
	goldenRatio = 0x9E3779B9
	mixFirst    = 0x85EBCA6B
	mixSecond   = 0xC2B2AE35
)

func placeByRules(m *model) engine.Cell { return m.freeCell(m.index()) }

func (m *model) draw() uint32 { return draw(m.game, uint32(m.eaten)) }

func (m *model) index() int { return scale(m.draw(), m.free()) }

func scale(draw uint32, free int) int { return int(uint64(draw) * uint64(free) >> 32) }

func draw(game, eaten uint32) uint32 { return mix(mix(game) + goldenRatio*(eaten+1)) }

func mix(x uint32) uint32 { return mixWide(uint64(x)) }

// mixWide is mix for an argument that may have more than 32 bits, which its first
// shift brings down into the result.
func mixWide(wide uint64) uint32 {
	x := uint32(wide^wide>>16) * mixFirst
	x = (x ^ x>>13) * mixSecond
	return x ^ x>>16
}

// Wrong draws.

func drawnWith(draw func(game, eaten uint32) uint32) func(*model) engine.Cell {
	return func(m *model) engine.Cell { return m.freeCell(scale(draw(m.game, uint32(m.eaten)), m.free())) }
}

func nextDraw(game, eaten uint32) uint32 { return draw(game, eaten+1) }

func previousDraw(game, eaten uint32) uint32 { return draw(game, eaten-1) }

// staleDraw places each apple before it counts the one just eaten.
func staleDraw(game, eaten uint32) uint32 { return draw(game, max(eaten, 1)-1) }

func wideSum(game, eaten uint32) uint32 {
	return mixWide(uint64(mix(game)) + goldenRatio*uint64(eaten+1))
}

// carryKept cuts the product to 32 bits, but not the sum.
func carryKept(game, eaten uint32) uint32 {
	return mixWide(uint64(mix(game)) + uint64(goldenRatio*(eaten+1)))
}

// wideThroughout works in 64 bits, and cuts only the result of mix.
func wideThroughout(game, eaten uint32) uint32 {
	mix := func(x uint64) uint64 {
		x = (x ^ x>>16) * mixFirst
		x = (x ^ x>>13) * mixSecond
		return (x ^ x>>16) & math.MaxUint32
	}
	return uint32(mix(mix(uint64(game)) + goldenRatio*uint64(eaten+1)))
}

// drawInDoubles multiplies as JavaScript's * does, which loses the low bits. What
// is lost depends on whether the factor was left signed.
func drawInDoubles[Factor int32 | uint32](game, eaten uint32) uint32 {
	times := func(x uint32, by float64) uint32 { return uint32(int64(math.Mod(float64(Factor(x))*by, 1<<32))) }
	mix := func(x uint32) uint32 {
		x = times(x^x>>16, mixFirst)
		x = times(x^x>>13, mixSecond)
		return x ^ x>>16
	}
	return mix(mix(game) + goldenRatio*(eaten+1))
}

func gameNotMixed(game, eaten uint32) uint32 { return mix(game + goldenRatio*(eaten+1)) }

func drawWithSignedShifts(game, eaten uint32) uint32 {
	fold := func(x uint32, by int) uint32 { return x ^ uint32(int32(x)>>by) }
	mix := func(x uint32) uint32 { return fold(fold(fold(x, 16)*mixFirst, 13)*mixSecond, 16) }
	return mix(mix(game) + goldenRatio*(eaten+1))
}

// Wrong indexes.

func indexByModulo(m *model) engine.Cell { return m.freeCell(int(m.draw() % uint32(m.free()))) }

func indexMoved(by int, keepWithin func(index, size int) int) func(*model) engine.Cell {
	return func(m *model) engine.Cell { return m.freeCell(keepWithin(m.index()+by, m.free())) }
}

func indexRounded(m *model) engine.Cell {
	halves := scale(m.draw(), 2*m.free())
	return m.freeCell(clamp((halves+1)/2, m.free()))
}

func indexScaledToLast(m *model) engine.Cell { return m.freeCell(scale(m.draw(), m.free()-1)) }

func clamp(i, size int) int { return min(max(i, 0), size-1) }

func wrap(i, size int) int { return (i + size) % size }

// A wrong list.

func listedByColumn(m *model) engine.Cell {
	index := m.index()
	for x := range m.board.Width {
		for y := range m.board.Height {
			if cell := (engine.Cell{X: x, Y: y}); !m.occupied(cell) {
				if index--; index < 0 {
					return cell
				}
			}
		}
	}
	return nowhere
}

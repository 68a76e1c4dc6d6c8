package audit

import (
	"math"

	"github.com/snakeproof/snakeproof/engine"
)

// This file has the rules' way to place an apple, in its parts, and the ways to get a part wrong.

const (
	goldenRatio = 0x9E3779B9
	mixFirst    = 0x85EBCA6B
	mixSecond   = 0xC2B2AE35
)

// A placer returns the cell on which a client puts the game's next apple.
type placer func(*engine.Game) engine.Cell

// nowhere is the cell of an apple whose place is not known.
var nowhere = engine.Cell{X: -1, Y: -1}

// freeCell returns the free cell with the given index, counting by rows or by columns.
func freeCell(g *engine.Game, index int, byColumns bool) engine.Cell {
	lines, across := g.Board().Height, g.Board().Width
	if byColumns {
		lines, across = across, lines
	}
	for line := range lines {
		for i := range across {
			cell := engine.Cell{X: i, Y: line}
			if byColumns {
				cell = engine.Cell{X: line, Y: i}
			}
			if !g.Occupied(cell) {
				if index--; index < 0 {
					return cell
				}
			}
		}
	}
	return nowhere
}

func indexed(index func(draw uint32, free int) int) placer {
	return func(g *engine.Game) engine.Cell {
		return freeCell(g, index(draw(g.Number(), uint32(g.Apples())), g.Free()), false)
	}
}

func drawnWith(draw func(game, eaten uint32) uint32) placer {
	return func(g *engine.Game) engine.Cell {
		return freeCell(g, scale(draw(g.Number(), uint32(g.Apples())), g.Free()), false)
	}
}

func listedByColumn(g *engine.Game) engine.Cell { return freeCell(g, indexByRules(g), true) }

// clientsApples puts each apple where the hint has it or, past the hint's end,
// wherever the head is on its claimed tick.
func clientsApples(d *diagnosis) (playout, bool) {
	hint := d.replay.AppleCells
	if len(hint) == 0 && d.replay.Claim.AppleTicks == nil {
		return playout{}, false
	}
	return d.play(variant{place: func(g *engine.Game) engine.Cell {
		if g.Apples() < len(hint) {
			return hint[g.Apples()]
		}
		return nowhere
	}})
}

func indexByRules(g *engine.Game) int { return scale(draw(g.Number(), uint32(g.Apples())), g.Free()) }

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

func modulo(draw uint32, free int) int { return int(draw % uint32(free)) }

func indexMoved(by int, keepWithin func(index, size int) int) placer {
	return indexed(func(draw uint32, free int) int { return keepWithin(scale(draw, free)+by, free) })
}

func rounded(draw uint32, free int) int { return clamp((scale(draw, 2*free)+1)/2, free) }

func scaledToLast(draw uint32, free int) int { return scale(draw, free-1) }

func clamp(i, size int) int { return min(max(i, 0), size-1) }

func wrap(i, size int) int { return (i + size) % size }

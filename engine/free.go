package engine

import "math/bits"

const (
	halfSize  = 16
	blockSize = 2 * halfSize
	lanes     = 0x0001_0001_0001_0001 // a 1 in each quarter of a word
)

// A block is a run of squares that are counted together.
type (
	block [blockSize]stamp
	half  [halfSize]stamp
)

func (g *grid) block(start square) *block { return (*block)(g.stamps[start : start+blockSize]) }

func (g *grid) half(start square) *half { return (*half)(g.stamps[start : start+halfSize]) }

// free returns the square with the given index, in reading order, among the
// total that are stamped before the tail. It counts a block at a time from the
// likelier end, so the board's size bounds the cost, whatever the snake's length.
func (g *grid) free(index, total int, tail stamp) square {
	backward := less(total/2, index)
	start := backward.choose(g.lastBlock, g.firstBlock)
	onward := backward.choose(-blockSize, blockSize)
	toSkip := backward.choose(total-1-index, index)

	// Adding this to four stamps sets the top bit of each that is not free.
	bias := (1<<15 - uint64(tail)) * lanes
	for b := g.block(start); ; b = g.block(start) {
		first, second := (*half)(b[:halfSize]), (*half)(b[halfSize:])
		takenInFirst := first.topBits(0, bias) + first.topBits(4, bias) +
			first.topBits(8, bias) + first.topBits(12, bias)
		takenInSecond := second.topBits(0, bias) + second.topBits(4, bias) +
			second.topBits(8, bias) + second.topBits(12, bias)
		free := blockSize - sumLanes(takenInFirst+takenInSecond)
		if toSkip >= free {
			start, toSkip = start+onward, toSkip-free
			continue
		}
		inBlock, freeInFirst := backward.choose(free-1-toSkip, toSkip), halfSize-sumLanes(takenInFirst)
		isInFirst := less(inBlock, freeInFirst)
		start += isInFirst.choose(0, halfSize)
		return start + g.half(start).free(isInFirst.choose(inBlock, inBlock-freeInFirst), bias)
	}
}

// A mask is a condition with all its bits set or none. The draw makes each choice
// above a toss of a coin, so a branch would be mispredicted half the time.
type mask int

func less(a, b int) mask { return mask((a - b) >> (bits.UintSize - 1)) }

func (m mask) choose(ifSet, ifClear int) int { return ifClear ^ (ifSet^ifClear)&int(m) }

// topBits adds bias to the four stamps from h[i] on, and returns the top bit of
// each sum as the 0 or 1 of a lane.
func (h *half) topBits(i int, bias uint64) uint64 {
	four := uint64(h[i]) | uint64(h[i+1])<<16 | uint64(h[i+2])<<32 | uint64(h[i+3])<<48 // compiles to one load
	return (four + bias) >> 15 & lanes
}

func sumLanes(word uint64) int { return int(word * lanes >> 48) }

// free returns the position in the half of its free square with the given index.
// That is the number of squares up to which no more than index are free. Counting
// them takes no branch, where a search would take one that cannot be predicted.
func (h *half) free(index int, bias uint64) int {
	var passed, before uint64
	limit := (1<<15 + uint64(index)) * lanes
	for i := 0; i < halfSize; i += 4 {
		freeSoFar := ((h.topBits(i, bias) ^ lanes) + before) * lanes // a running total in each lane
		passed += (limit - freeSoFar) >> 15 & lanes
		before = freeSoFar >> 48
	}
	return sumLanes(passed)
}

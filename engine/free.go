package engine

const (
	blockSize = 16
	lanes     = 0x0001_0001_0001_0001 // a 1 in each quarter of a word
)

// block is a run of squares that are counted together.
type block [blockSize]stamp

// free returns the square with the given index, in reading order, among the
// total that are stamped before the tail. It counts a block at a time from the
// likelier end, so the board's size bounds the cost, whatever the snake's length.
func (g *grid) free(index, total int, tail stamp) square {
	start, onward, toSkip := 0, blockSize, index
	if index > total/2 {
		start, onward, toSkip = g.size-blockSize, -blockSize, total-1-index
	}
	// Adding this to four stamps sets the top bit of each that is not free.
	bias := (1<<15 - uint64(tail)) * lanes
	for ; ; start += onward {
		b := (*block)(g.stamps[start:])
		taken := b.topBits(0, bias) + b.topBits(4, bias) + b.topBits(8, bias) + b.topBits(12, bias)
		free := blockSize - sumLanes(taken)
		switch {
		case toSkip >= free:
			toSkip -= free
		case onward > 0:
			return start + b.free(toSkip, bias)
		default:
			return start + b.free(free-1-toSkip, bias)
		}
	}
}

// topBits adds bias to the four stamps from b[i] on, and returns the top bit of
// each sum as the 0 or 1 of a lane.
func (b *block) topBits(i int, bias uint64) uint64 {
	four := uint64(b[i]) | uint64(b[i+1])<<16 | uint64(b[i+2])<<32 | uint64(b[i+3])<<48 // compiles to one load
	return (four + bias) >> 15 & lanes
}

func sumLanes(word uint64) int { return int(word * lanes >> 48) }

// free returns the position in the block of its free square with the given index.
// That is the number of squares up to which no more than index are free. Counting
// them takes no branch, where a search would take one that cannot be predicted.
func (b *block) free(index int, bias uint64) int {
	var passed, before uint64
	limit := (1<<15 + uint64(index)) * lanes
	for i := 0; i < blockSize; i += 4 {
		freeSoFar := ((b.topBits(i, bias) ^ lanes) + before) * lanes // a running total in each lane
		passed += (limit - freeSoFar) >> 15 & lanes
		before = freeSoFar >> 48
	}
	return sumLanes(passed)
}

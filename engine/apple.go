package engine

// noApple is a square of the wall, and so never an apple's.
const noApple square = 0

// placeApple puts the next apple on a free cell, with one draw and no retry.
func (g *Game) placeApple() {
	free := g.Free()
	g.apple = g.grid.free(appleIndex(g.nextDraw, free), free, g.tailStamp)
	g.grid.stamps[g.apple] = appleStamp
	g.nextDraw = draw(g.number, uint32(g.apples+1))
}

// SetApple moves the apple to c or, if the snake is on c or c is off the board, takes it away.
// No rule does that: it is for trying out what a game with other apples would have seen, and a
// run that it changes does not verify. The apple after this one is placed by the rules.
func (g *Game) SetApple(c Cell) {
	if g.apple != noApple {
		g.grid.stamps[g.apple], g.apple = 0, noApple
	}
	if g.board.Contains(c) && !g.Occupied(c) {
		g.apple = g.grid.square(c)
		g.grid.stamps[g.apple] = appleStamp
	}
}

// appleIndex says which of the free cells, in reading order, gets the apple.
func appleIndex(draw uint32, free int) int { return int(uint64(draw) * uint64(free) >> 32) }

func draw(game, eaten uint32) uint32 {
	return mix(mix(game) + 0x9E3779B9*(eaten+1))
}

// mix is the 32-bit finalizer of MurmurHash3.
func mix(x uint32) uint32 {
	x = (x ^ x>>16) * 0x85EBCA6B
	x = (x ^ x>>13) * 0xC2B2AE35
	return x ^ x>>16
}

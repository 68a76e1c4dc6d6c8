package engine

// placeApple puts the next apple on a free cell, with one draw and no retry.
func (g *Game) placeApple() {
	eaten, free := g.Length()-openingLength, g.board.Cells()-g.Length()
	g.apple = g.grid.free(appleIndex(g.nextDraw, free), free, g.tailStamp)
	g.grid.stamps[g.apple] = appleStamp
	g.nextDraw = draw(g.number, uint32(eaten+1))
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

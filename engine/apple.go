package engine

// placeApple puts the next apple on a free cell, with one draw and no retry.
func (g *Game) placeApple() {
	eaten, free := g.Length()-openingLength, g.board.Cells()-g.Length()
	g.apple = g.grid.free(appleIndex(g.number, eaten, free), free, g.tailStamp)
	g.grid.stamps[g.apple] = appleStamp
}

// appleIndex says which of the free cells, in reading order, gets the apple.
func appleIndex(game uint32, eaten, free int) int {
	return int(uint64(draw(game, uint32(eaten))) * uint64(free) >> 32)
}

func draw(game, eaten uint32) uint32 {
	return mix(mix(game) + 0x9E3779B9*(eaten+1))
}

// mix is the 32-bit finalizer of MurmurHash3.
func mix(x uint32) uint32 {
	x = (x ^ x>>16) * 0x85EBCA6B
	x = (x ^ x>>13) * 0xC2B2AE35
	return x ^ x>>16
}

package engine

// Tick plays one tick. It returns false, and has no effect, before the clock
// starts or after the run ends. The tick that ends the run returns true.
func (g *Game) Tick() bool {
	played := g.tick()
	g.nearTail = g.tail()
	return played
}

func (g *Game) tick() bool {
	if !g.started || g.Over() {
		return false
	}
	g.turns = g.turns.take()
	g.step(g.head + g.grid.steps[g.turns.heading%4])
	return true
}

// step plays a tick in which the head makes for the target.
func (g *Game) step(target square) {
	g.ticks++
	switch met := g.grid.stamps[target]; {
	case isOpen(met, g.tailStamp):
		g.tailStamp++
		g.enter(target)
	case met == appleStamp:
		g.enter(target)
		g.afterApple()
	case met == wallStamp:
		g.end = hitWall
	default:
		g.end = hitSelf
	}
}

// isOpen reports whether a square is empty or holds the tail, which leaves it
// on the same tick.
func isOpen(entered, tail stamp) bool { return entered <= tail }

// enter moves the head. The snake grows unless the tail moves too.
func (g *Game) enter(s square) {
	g.head = s
	g.headStamp++
	g.grid.stamps[s] = g.headStamp
	if g.headStamp > renewAbove {
		g.renewStamps()
	}
}

func (g *Game) renewStamps() {
	by := g.tailStamp - 1
	g.grid.lower(by)
	g.headStamp -= by
	g.tailStamp -= by
}

func (g *Game) afterApple() {
	g.lastAppleTick = g.ticks
	if g.Length() == g.board.Cells() {
		g.end = filledBoard
	} else {
		g.placeApple()
	}
}

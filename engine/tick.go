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
	g.step(g.grid.move(g.turns.heading))
	return true
}

// step plays a tick in which the head makes a move.
func (g *Game) step(m move) {
	g.ticks++
	target := g.head + offset(m)
	if g.rules.Wrap && g.grid.stamps[target] == wallStamp {
		target += g.grid.across[g.grid.direction(m)]
	}
	switch met := g.grid.stamps[target]; {
	case met <= g.lastOpen():
		g.advance(target)
	case met == appleStamp:
		g.eat(target)
	case met == wallStamp:
		g.end = hitWall
	default:
		g.end = hitSelf
	}
}

// lastOpen returns the latest stamp that the head may enter on this tick. That is the
// tail's own if the tail is leaving and is not solid.
func (g *Game) lastOpen() stamp {
	if g.owed > 0 || g.rules.SolidTail {
		return g.tailStamp - 1
	}
	return g.tailStamp
}

// advance moves the head, and the tail too unless a cell is owed.
func (g *Game) advance(target square) {
	if g.owed > 0 {
		g.owed--
	} else {
		g.tailStamp++
	}
	g.enter(target)
}

func (g *Game) eat(target square) {
	if g.rules.GrowLate {
		g.advance(target)
		g.owed += g.rules.growth()
	} else {
		g.owed += g.rules.growth()
		g.advance(target)
	}
	g.apples, g.lastAppleTick = g.apples+1, g.ticks
	if g.Free() == 0 {
		g.end, g.apple = filledBoard, noApple
	} else {
		g.placeApple()
	}
}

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

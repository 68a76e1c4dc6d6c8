package engine

// Tick plays one tick. It returns false, and has no effect, before the clock
// starts or after the run ends. The tick that ends the run returns true.
func (g *Game) Tick() bool { return g.Advance(1) == 1 }

// Advance plays up to n ticks, faster than as many calls of [Game.Tick], and
// returns how many it played. It stops early after a tick that eats an apple or
// ends the run, and plays none where Tick would return false.
func (g *Game) Advance(n int) int {
	played := 0
	for played < n && g.started && g.end == running {
		played++
		g.ticks++
		g.heading, g.next = g.next, g.last
		g.queued -= min(g.queued, 1)

		target := g.head + g.grid.steps[g.heading%4]
		tail := g.segment(g.length - 1)
		switch met := g.grid.squares[target%gridSize]; {
		case met == empty || target == tail:
			g.grid.squares[tail%gridSize] = empty
			g.enter(target)
		case met == wall:
			g.end = hitWall
		case met == snake:
			g.end = hitSelf
		default:
			g.eat()
			return played
		}
	}
	return played
}

func (g *Game) eat() {
	g.grow(g.apple)
	g.lastAppleTick = g.ticks
	if g.length == g.board.Cells() {
		g.end = filledBoard
		return
	}
	g.placeApple()
}

// grow moves the head to s while the tail stays.
func (g *Game) grow(s square) {
	g.enter(s)
	g.length++
}

func (g *Game) enter(s square) {
	g.head = s
	g.moves++
	g.trail[g.moves%trailSize] = uint16(s)
	g.grid.squares[s%gridSize] = snake
}

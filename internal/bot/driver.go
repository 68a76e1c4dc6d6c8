package bot

import "github.com/snakeproof/snakeproof/engine"

// A driver plans routes through the lanes of 2x2 blocks, after the cell agent
// of twanvl/snake. The lanes keep it alive and staleExit keeps it
// from circling, so its plans and detours affect only its speed.
type driver struct {
	game    *engine.Game
	trail   *trail
	planner *planner
	plan    []square // the way to the apple, next step last
}

func newDriver(g *engine.Game) *driver {
	t := newTrail(g)
	return &driver{g, t, newPlanner(t), make([]square, 0, g.Board().Cells())}
}

func (a *driver) steer() engine.Direction {
	a.trail.length = a.game.Length()
	head := a.trail.square(a.game.Head())
	next := a.trail.exits[head][a.chooseExit(head)]
	if a.planned(next) {
		a.plan = a.plan[:len(a.plan)-1]
	} else {
		a.plan = a.plan[:0]
	}
	a.trail.enter(next, a.game.Ticks()+1)
	return a.trail.direction(head, next)
}

func (a *driver) planned(next square) bool {
	return len(a.plan) > 0 && a.plan[len(a.plan)-1] == next
}

func (a *driver) chooseExit(head square) int {
	t, g := a.trail, a.game
	tick := g.Ticks() + 1
	if !t.hasChoice(head, tick) || starving(g) {
		return t.staleExit(head)
	}
	if len(a.plan) == 0 {
		a.plan = a.planner.route(a.plan, head, t.apple(g), g.Ticks())
	}
	exit := goRound
	if a.planned(t.exits[head][goOut]) {
		exit = goOut
	}
	// A step that closes a ring cuts cells off until the tail passes. If that
	// is long after the apple, it is cheaper to turn in and fill them now.
	touch, otherTouch := t.touched[t.newVertex(head, exit)], t.touched[t.newVertex(head, 1-exit)]
	if t.wait(touch, tick) > len(a.plan)+a.tolerance() && otherTouch < touch {
		return 1 - exit
	}
	return exit
}

// tolerance is how many ticks past the apple cells may stay cut off. The
// fuller the board, the likelier that the next apple lands among them.
func (a *driver) tolerance() int {
	return (a.game.Board().Cells() - a.game.Length()) / 4
}

package engine

import "math"

// Play is the fast way to press and tick through a whole log, in which the
// capitals U, D, L and R are presses and a number is that many ticks: "R7D6".
// It returns the ticks on which apples were eaten. It stops, and ok is false, at
// a tick that [Game.Tick] would refuse or at any other character.
func (g *Game) Play(log string) (appleTicks []int, ok bool) {
	eaten := appleList{likely: min(g.Free(), len(log)/8)}
	var d *decoder
	if len(log) > maxTurnSize { // A shorter log is spared the cost of making one.
		d = newDecoder(&g.grid)
	}
	for ok = true; ok && log != ""; {
		switch key := keyOf(log[0]); {
		case isDigit(log[0]):
			var count int
			count, log = cutCount(log)
			ok = g.playCount(count, &eaten)
		case key == notAKey:
			ok = false
		default:
			g.Press(key)
			log = log[1:]
		}
		if ok && len(log) > maxTurnSize && isDigit(log[1]) && g.canCoast() {
			log, ok = g.playTurns(d, log, &eaten)
		}
	}
	return eaten.ticks, ok
}

// cutCount reads the number that log starts with. One that would overflow comes back
// as a count that no game lives to finish.
func cutCount(log string) (count int, rest string) {
	for ; log != "" && isDigit(log[0]); log = log[1:] {
		count = min(count*10+int(log[0]-'0'), math.MaxInt/10-1)
	}
	return count, log
}

func isDigit(c byte) bool { return c-'0' <= 9 }

// appleList collects the ticks on which apples were eaten.
type appleList struct {
	ticks  []int
	likely int // room to make at the first, which spares the list its growth
}

// note adds the tick that the game has just played, if that ate an apple.
func (a *appleList) note(g *Game) {
	if g.lastAppleTick != g.ticks {
		return
	}
	if a.ticks == nil {
		a.ticks = make([]int, 0, a.likely)
	}
	a.ticks = append(a.ticks, g.ticks)
}

// canCoast reports whether the snake is moving, with no turn in its queue.
func (g *Game) canCoast() bool { return g.started && !g.Over() && g.turns.isEmpty() }

// playCount plays some ticks with no press. Like playTurns and follow, it reports
// whether the game took them all.
func (g *Game) playCount(count int, eaten *appleList) bool {
	for count > 0 {
		if count > 1 && g.canCoast() {
			var straight line
			straight.fill(g.grid.word(g.turns.heading))
			n := min(count, lineSize)
			if count -= n; !g.follow(straight[:n], eaten) {
				return false
			}
			continue
		}
		if count--; !g.tick() {
			return false
		}
		eaten.note(g)
	}
	return true
}

// playTurns plays the start of log for as long as it has only simple turns, and
// returns the rest.
func (g *Game) playTurns(d *decoder, log string, eaten *appleList) (rest string, ok bool) {
	for !g.Over() {
		var moves []move
		if moves, log = d.decode(log, g.grid.move(g.turns.heading)); len(moves) == 0 {
			break
		}
		if !g.follow(moves, eaten) {
			return log, false
		}
	}
	return log, true
}

// follow plays a tick for each move. Those that coast leaves go through step.
func (g *Game) follow(moves []move, eaten *appleList) bool {
	last := moves[len(moves)-1]
	for moves = g.coast(moves); len(moves) > 0; moves = g.coast(moves[1:]) {
		g.step(moves[0])
		if eaten.note(g); g.Over() {
			g.turns = emptyQueue(g.grid.direction(moves[0]))
			return len(moves) == 1
		}
	}
	g.turns = emptyQueue(g.grid.direction(last))
	return true
}

// coast plays the moves that lead onto open squares, and returns the rest. Nearly
// all ticks are played here, at one load and one store each. It leaves to step every
// tick on which the snake eats, grows, wraps or dies.
func (g *Game) coast(moves []move) []move {
	if g.owed > 0 {
		return moves
	}
	if int(g.headStamp)+len(moves) > int(renewAbove) {
		g.renewStamps()
	}
	stamps, head, now, open := &g.grid.stamps, g.head, g.headStamp, g.lastOpen()

	// With no reversal, four moves lead to four different squares, so all four can be
	// tested before any is taken.
	for len(moves) > 4 {
		a := head + offset(moves[0])
		b := a + offset(moves[1])
		c := b + offset(moves[2])
		d := c + offset(moves[3])
		if stamps[a] > open || stamps[b] > open+1 || stamps[c] > open+2 || stamps[d] > open+3 {
			break
		}
		stamps[a], stamps[b], stamps[c], stamps[d] = now+1, now+2, now+3, now+4
		head, now, open, moves = d, now+4, open+4, moves[4:]
	}
	for len(moves) > 0 && stamps[head+offset(moves[0])] <= open {
		head, now, open, moves = head+offset(moves[0]), now+1, open+1, moves[1:]
		stamps[head] = now
	}

	played := now - g.headStamp
	g.ticks += int(played)
	g.head, g.headStamp, g.tailStamp = head, now, g.tailStamp+played
	return moves
}

package engine

import "encoding/binary"

// Play is the fast way to press and tick through a whole log, in which the
// capitals U, D, L and R are presses and a number is that many ticks: "R7D6".
// It returns the ticks on which apples were eaten. It stops, and ok is false, at
// a tick that [Game.Tick] would refuse or at any other character.
func (g *Game) Play(log string) (appleTicks []int, ok bool) {
	p := playback{Game: g, likelyApples: min(g.board.Cells()-g.Length(), len(log)/8)}
	for ok = true; ok && log != ""; {
		switch key := keyOf(log[0]); {
		case isDigit(log[0]):
			var count int
			count, log = cutCount(log)
			ok = p.playCount(count)
		case key == notAKey:
			ok = false
		default:
			g.Press(key)
			log = log[1:]
		}
		if ok && len(log) > maxTurnSize && isDigit(log[1]) && g.canCoast() {
			log, ok = p.playTurns(log)
		}
	}
	return p.appleTicks, ok
}

// cutCount reads the number that log starts with. A count too large for any
// straight line comes back as some such count.
func cutCount(log string) (count int, rest string) {
	for ; log != "" && isDigit(log[0]); log = log[1:] {
		count = min(count*10+int(log[0]-'0'), 10*maxSide)
	}
	return count, log
}

func isDigit(c byte) bool { return c-'0' <= 9 }

// playback is a game that notes its apples. Its methods report whether the game
// took every tick.
type playback struct {
	*Game
	decoder      *decoder // made when first needed
	appleTicks   []int
	likelyApples int // room to make at the first, which spares the list its growth
}

// canCoast reports whether the snake is moving, with no turn in its queue.
func (g *Game) canCoast() bool { return g.started && !g.Over() && g.turns.isEmpty() }

func (p *playback) tickOnce() bool {
	played := p.tick()
	if played && p.lastAppleTick == p.ticks {
		if p.appleTicks == nil {
			p.appleTicks = make([]int, 0, p.likelyApples)
		}
		p.appleTicks = append(p.appleTicks, p.ticks)
	}
	return played
}

func (p *playback) playCount(count int) bool {
	for count > 0 {
		if count > 1 && p.canCoast() {
			var line [maxSide]move
			n, word := min(count, len(line)), p.grid.word(p.turns.heading)
			for i := 0; i < n; i += wordSize {
				binary.LittleEndian.PutUint64(line[i:], word)
			}
			if count -= n; !p.follow(line[:n]) {
				return false
			}
		} else if count--; !p.tickOnce() {
			return false
		}
	}
	return true
}

// playTurns plays the start of log for as long as it has only simple turns, and
// returns the rest.
func (p *playback) playTurns(log string) (rest string, ok bool) {
	if p.decoder == nil {
		p.decoder = newDecoder(&p.grid)
	}
	for !p.Over() {
		var moves []move
		if moves, log = p.decoder.decode(log, p.grid.move(p.turns.heading)); len(moves) == 0 {
			break
		}
		if !p.follow(moves) {
			return log, false
		}
	}
	return log, true
}

// follow plays a tick for each move. Those that coast leaves go through tick.
func (p *playback) follow(moves []move) bool {
	last := moves[len(moves)-1]
	for moves = p.coast(moves); len(moves) > 0; moves = p.coast(moves[1:]) {
		p.turns = emptyQueue(p.grid.direction(moves[0]))
		if p.tickOnce(); p.Over() {
			return len(moves) == 1
		}
	}
	p.turns = emptyQueue(p.grid.direction(last))
	return true
}

// coast plays the moves that lead onto open squares, and returns the rest. Nearly
// all ticks are played here, at one load and one store each.
func (g *Game) coast(moves []move) []move {
	if int(g.headStamp)+len(moves) > int(renewAbove) {
		g.renewStamps()
	}
	stamps, head, now, tail := &g.grid.stamps, g.head, g.headStamp, g.tailStamp

	// With no reversal, four moves lead to four different squares, so all four can be
	// tested before any is taken.
	for len(moves) > 4 {
		a := head + offset(moves[0])
		b := a + offset(moves[1])
		c := b + offset(moves[2])
		d := c + offset(moves[3])
		if !isOpen(stamps[a], tail) || !isOpen(stamps[b], tail+1) || !isOpen(stamps[c], tail+2) || !isOpen(stamps[d], tail+3) {
			break
		}
		stamps[a], stamps[b], stamps[c], stamps[d] = now+1, now+2, now+3, now+4
		head, now, tail, moves = d, now+4, tail+4, moves[4:]
	}
	for len(moves) > 0 && isOpen(stamps[head+offset(moves[0])], tail) {
		head, now, tail, moves = head+offset(moves[0]), now+1, tail+1, moves[1:]
		stamps[head] = now
	}

	g.ticks += int(now - g.headStamp)
	g.head, g.headStamp, g.tailStamp = head, now, tail
	return moves
}

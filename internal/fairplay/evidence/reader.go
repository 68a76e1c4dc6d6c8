package evidence

import (
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// A moveReader turns a log into the direction of each tick. It follows only the queue of turns, and checks nothing:
// the engine has played the log already, and says how many moves there are. An observer of the engine would learn the
// same, but keep the engine off its fast path.
type moveReader struct {
	log   string
	ticks int // left over from the latest count
	// These are the directions of the latest tick and the next two. Where no turn is queued, the one before repeats.
	heading, next, last engine.Direction
}

var keys = [256]engine.Direction{'U': engine.Up, 'R': engine.Right, 'D': engine.Down, 'L': engine.Left}

func newMoveReader(r replay.Replay) *moveReader {
	log := r.Inputs.String()
	heading, ok := r.Rules.Opening(r.Board).Heading()
	if !ok && log != "" {
		heading = (keys[log[0]] + 1) % 4 // With no heading, the first press is a turn whichever way it is.
	}
	return &moveReader{log: log, heading: heading, next: heading, last: heading}
}

// peek returns the next move without taking it.
func (r *moveReader) peek() engine.Direction {
	if r.ticks == 0 {
		r.readTurn()
	}
	return r.next
}

// read takes the next move.
func (r *moveReader) read() engine.Direction {
	r.heading, r.next = r.peek(), r.last
	r.ticks--
	return r.heading
}

// readTurn takes some presses, by the rule in docs/rules.md, and the count that follows them.
func (r *moveReader) readTurn() {
	for ; r.log[0] > '9'; r.log = r.log[1:] {
		switch key := keys[r.log[0]]; {
		case key == r.last || key == r.last.Opposite():
		case r.next == r.heading:
			r.next, r.last = key, key
		case r.last == r.next:
			r.last = key
		}
	}
	for ; r.log != "" && r.log[0] <= '9'; r.log = r.log[1:] {
		r.ticks = 10*r.ticks + int(r.log[0]-'0')
	}
}

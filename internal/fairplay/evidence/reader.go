package evidence

import (
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// lineLength is the number of moves that are written at a time.
const lineLength = 32

// A moveReader turns a log into the direction of each tick, a batch at a time.
// It follows only the queue of turns, and checks nothing: the engine has played
// the log already, and says how many moves there are. An observer of the engine
// would learn the same, but keep the engine off its fast path.
type moveReader struct {
	log    string
	queue  turnQueue
	ticks  int // left over from the latest count
	unread []engine.Direction
	buffer [512]engine.Direction
}

func newMoveReader(r replay.Replay) *moveReader {
	log := r.Inputs.String()
	heading, ok := r.Rules.Opening(r.Board).Heading()
	if !ok && log != "" {
		heading = (keys[log[0]] + 1) % 4 // With no heading, the first press is a turn whichever way it is.
	}
	return &moveReader{log: log, queue: newQueue(heading, heading, heading)}
}

// peek returns the next move without taking it.
func (r *moveReader) peek() engine.Direction {
	if len(r.unread) == 0 {
		r.fill()
	}
	return r.unread[0]
}

// read returns from 1 to limit moves, which are valid until the next call.
func (r *moveReader) read(limit int) []engine.Direction {
	if len(r.unread) == 0 {
		r.fill()
	}
	batch := r.unread[:min(limit, len(r.unread))]
	r.unread = r.unread[len(batch):]
	return batch
}

func (r *moveReader) fill() {
	log, queue, ticks, at, filled := r.log, r.queue, r.ticks, 0, 0
	for (ticks > 0 || at < len(log)) && filled <= len(r.buffer)-lineLength {
		if ticks == 0 {
			if key := keys[log[at]]; key != notAKey {
				queue = afterPress[queue%queueStates][key%4]
				at++
			}
			for ; at < len(log) && keys[log[at]] == notAKey; at++ {
				ticks = 10*ticks + int(log[at]-'0')
			}
			if ticks == 0 {
				continue
			}
		}
		// Writing more than is needed saves a loop whose end could not be predicted.
		first, rest, n := queue.next(), queue.last(), min(ticks, lineLength)
		line := (*[lineLength]engine.Direction)(r.buffer[filled:])
		*line = straightLines[rest]
		line[0] = first
		filled, ticks = filled+n, ticks-n
		queue = newQueue(line[n-1], rest, rest)
	}
	r.log, r.queue, r.ticks, r.unread = log[at:], queue, ticks, r.buffer[:filled]
}

// A turnQueue is the heading, the next tick's direction and the one after, in
// two bits each. Where no turn is queued, the direction before it repeats.
type turnQueue uint8

const queueStates = 64

func newQueue(heading, next, last engine.Direction) turnQueue {
	return turnQueue(heading<<4 | next<<2 | last)
}

func (q turnQueue) heading() engine.Direction { return engine.Direction(q >> 4 % 4) }
func (q turnQueue) next() engine.Direction    { return engine.Direction(q >> 2 % 4) }
func (q turnQueue) last() engine.Direction    { return engine.Direction(q % 4) }

// press follows the rule for presses in docs/rules.md.
func (q turnQueue) press(key engine.Direction) turnQueue {
	switch {
	case key == q.last() || key == q.last().Opposite():
		return q
	case q.next() == q.heading():
		return newQueue(q.heading(), key, key)
	case q.last() == q.next():
		return newQueue(q.heading(), q.next(), key)
	}
	return q
}

const notAKey engine.Direction = 0xFF

// These tables keep branches out of fill.
var (
	keys          [256]engine.Direction
	afterPress    [queueStates][4]turnQueue
	straightLines [4][lineLength]engine.Direction
)

func init() {
	for letter := range keys {
		keys[letter] = notAKey
	}
	for d := range engine.Direction(4) {
		keys[d.String()[0]] = d
		for q := range turnQueue(queueStates) {
			afterPress[q][d] = q.press(d)
		}
		for i := range lineLength {
			straightLines[d][i] = d
		}
	}
}

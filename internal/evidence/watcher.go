package evidence

import (
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// A leg sums up the ticks from one apple, or the start, to the next apple.
type leg struct {
	digest     uint64 // of the cells entered; see extendDigest
	ticks      int32
	quickTurns int32 // turns on the tick after another turn
	sameExits  int32 // steps that left a cell as the last visit did
	retraced   int32 // steps between two cells in the same direction as last time
	reversed   int32 // steps between two cells in the other direction
	lanes      lanes
	pocketed   bool // some free cell was sealed off or left as a dead end
	lapping    bool // it ended after a whole lap that matched the one before
}

// A Watcher is a [replay.Observer] that gathers the evidence of one run. Its
// memory grows with the board, not with the log.
type Watcher struct {
	board engine.Board
	game  uint32

	trail   trail
	laps    lapCounter
	legs    []leg // finished ones: legs[i] ends with apple i+1
	current leg
	// seekPocket is whether the current leg still needs that check, the dearest of a tick.
	seekPocket bool

	head    engine.Cell
	heading engine.Direction
	turned  bool // on the previous tick
}

var _ replay.Observer = (*Watcher)(nil)

// NewWatcher returns a Watcher for one simulation of r.
func NewWatcher(r replay.Replay) *Watcher {
	return &Watcher{board: r.Board, game: r.Game, current: leg{digest: emptyDigest}}
}

// Pressed notes the opening position. The presses themselves are no evidence:
// a program can add any number of them without changing its path.
func (w *Watcher) Pressed(g *engine.Game, _ engine.Direction, _ engine.Fate) {
	if w.legs == nil {
		w.legs = make([]leg, 0, stretchApples)
		w.head, w.heading = g.Head(), g.Heading()
		w.trail = newTrail(g)
		w.laps = newLapCounter(w.board)
	}
}

// Ticked adds the tick's step to the current leg.
func (w *Watcher) Ticked(g *engine.Game) {
	head, heading, length := g.Head(), g.Heading(), g.Length()
	if head == w.head {
		return // a fatal tick moves nothing
	}
	turned := heading != w.heading
	l := &w.current
	l.ticks++
	l.digest = extendDigest(l.digest, head)
	l.lanes |= laneOf(head, heading)
	if turned && w.turned {
		l.quickTurns++
	}
	w.head, w.heading, w.turned = head, heading, turned

	w.laps.add(w.trail.advance(heading, l), length)
	if w.seekPocket {
		l.pocketed = w.trail.madePocket(length)
		w.seekPocket = !l.pocketed
	}

	if length > lengthDuring(len(w.legs)) {
		l.lapping = w.laps.current.laps() > 1
		w.legs = append(w.legs, *l)
		*l = leg{digest: emptyDigest}
		w.seekPocket = pocketsTell(w.board, length)
	}
}

const openingLength = 3

// lengthDuring is the snake's length while it travels leg i.
func lengthDuring(i int) int { return openingLength + i }

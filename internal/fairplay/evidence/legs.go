package evidence

import "github.com/snakeproof/snakeproof/engine"

// A leg sums up the ticks from one apple, or the start, to the next apple.
type leg struct {
	ticks      int32
	quickTurns int32 // turns on the tick after another turn
	retraced   int32 // steps between two cells in the same direction as last time
	reversed   int32 // steps between two cells in the other direction
	laneRules  laneRules
	pocketed   bool  // some free cell was sealed off or left as a dead end
	lapping    bool  // it ended after a whole lap that matched the one before
	weight     uint8 // how unusual its choices were; see choices
}

// An observation is what the habits are read from. It covers a run up to where the watcher stopped.
type observation struct {
	board engine.Board
	legs  []leg
	laps  lapRun
}

// A watcher follows a run tick by tick, and fills in an observation. Its memory
// grows with the board, not with the log.
type watcher struct {
	seen    *observation
	weighs  bool // the run is long enough to be a copy
	trail   trail
	laps    lapCounter
	choices choices
	turned  bool // on the previous tick
}

// Watching a leg costs several times as much as hashing it. So once the habits of a long run, or of one on a large
// board, have raised a flag, the rest of it is only hashed. That is checked every few apples.
const (
	longRun        = 8192 // ticks, which is more than a tour takes to fill 12x12
	largeBoard     = 256  // cells
	enoughApples   = 96
	applesPerCheck = 16
)

// observe watches a run for habits.
func (e *Evidence) observe() *observation {
	r, apples := e.run, e.apples
	seen := &observation{board: r.Board, legs: make([]leg, 0, len(apples))}
	w := watcher{
		seen: seen, weighs: len(apples) >= minCopiedLegs, trail: newTrail(r.Board), laps: newLapCounter(r.Board),
	}
	moves, tick := newMoveReader(r.Inputs), 0
	for i, eatenAt := range e.appleTicks {
		seenEnough := tick > longRun || i >= enoughApples && r.Board.Cells() >= largeBoard
		if seenEnough && i%applesPerCheck == 0 && seen.hasHabit() {
			return seen
		}
		w.watchLeg(moves, eatenAt-tick, apples[i])
		tick = eatenAt
	}
	w.watchEnding(moves, movesIn(e.result)-tick)
	return seen
}

// mayShowAHabit reports whether a run is long enough for any habit to reach its threshold.
func mayShowAHabit(board engine.Board, result engine.Result) bool {
	return result.Apples >= habitThreshold || result.Ticks >= (lapsThreshold-1)*int(newLapCounter(board).minPeriod)
}

// movesIn leaves out a fatal tick, which moves nothing.
func movesIn(result engine.Result) int {
	if result.Outcome == engine.Wall || result.Outcome == engine.Self {
		return result.Ticks - 1
	}
	return result.Ticks
}

// watchLeg follows the given number of moves, the last of which eats the apple.
func (w *watcher) watchLeg(moves *moveReader, ticks int, apple engine.Cell) {
	o, t := w.seen, &w.trail
	number := len(o.legs)
	length := lengthDuring(number)
	l := leg{ticks: int32(ticks)}
	w.choices.startLeg()
	weighing := w.weighs
	seekingPocket := number > 0 && pocketsLikely(t.board, length)

	for left := ticks; left > 0; {
		for _, d := range moves.read(left) {
			if weighing {
				weighing = w.choices.add(t, length, apple, d)
			}
			if left--; left == 0 {
				length++
			}
			turned := d != t.heading
			if turned && w.turned {
				l.quickTurns++
			}
			w.turned = turned
			w.laps.add(t.advance(d, &l), length)
			l.laneRules |= ruleObeyed(t.at, d)
			if seekingPocket {
				l.pocketed = t.madePocket(length)
				seekingPocket = !l.pocketed
			}
		}
	}

	l.lapping, l.weight = w.laps.current.laps() > 1, w.choices.weight(t.board, lengthDuring(number))
	o.legs, o.laps = append(o.legs, l), w.laps.longest
}

// watchEnding follows the moves after the last apple, which count only as laps.
// It stops when there has been time for enough of those, however long the log is.
func (w *watcher) watchEnding(moves *moveReader, ticks int) {
	ticks = min(ticks, (lapsThreshold+1)*w.trail.board.Cells())
	var unfinished leg
	length := lengthDuring(len(w.seen.legs))
	for ticks > 0 {
		for _, d := range moves.read(ticks) {
			w.laps.add(w.trail.advance(d, &unfinished), length)
			ticks--
		}
	}
	w.seen.laps = w.laps.longest
}

package evidence

import "github.com/snakeproof/snakeproof/engine"

// A leg sums up the ticks from one apple, or the start, to the next apple.
type leg struct {
	length     int32 // the snake's, before it eats
	ticks      int32
	quickTurns int32 // turns on the tick after another turn
	retraced   int32 // steps between two cells in the same direction as last time
	reversed   int32 // steps between two cells in the other direction
	laneRules  laneRules
	pocketed   bool // some free cell was sealed off or left as a dead end
	lapping    bool // it ended after a whole lap that matched the one before
}

// An observation is what the habits are read from. It covers a run up to where the watcher stopped.
type observation struct {
	board engine.Board
	rules engine.Rules
	legs  []leg
	laps  lapRun
}

// A watcher follows a run tick by tick, and fills in an observation. Its memory
// grows with the board, not with the log.
type watcher struct {
	*observation
	moves   *moveReader
	trail   trail
	counter lapCounter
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

// crowdedLength is the length from which anyone who survives must go round and
// round and waste no cell. Play like that is then no evidence.
func crowdedLength(board engine.Board) int { return board.Cells() * 3 / 4 }

// observe watches a run for habits, until the board is crowded.
func (e *Evidence) observe() *observation {
	r := e.run
	seen := &observation{board: r.Board, rules: r.Rules, legs: make([]leg, 0, len(e.appleTicks))}
	if e.result.Ticks == 0 {
		return seen
	}
	w := watcher{
		observation: seen, moves: newMoveReader(r), trail: newTrail(r.Board, r.Rules), counter: newLapCounter(r.Board),
	}
	for i, tick := 0, 0; r.Rules.Length(i) < crowdedLength(r.Board); i++ {
		seenEnough := tick > longRun || i >= enoughApples && r.Board.Cells() >= largeBoard
		if seenEnough && i%applesPerCheck == 0 && seen.flagHabits() != nil {
			break
		}
		if i == len(e.appleTicks) {
			w.watchEnding(movesIn(e.result) - tick)
			break
		}
		w.watchLeg(e.appleTicks[i] - tick)
		tick = e.appleTicks[i]
	}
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
func (w *watcher) watchLeg(ticks int) {
	t := &w.trail
	l := leg{length: int32(w.rules.Length(len(w.legs))), ticks: int32(ticks)}
	seekingPocket := len(w.legs) > 0 && w.pocketsLikely(&l)
	growsBefore, growsAfter := growthAround(w.rules)

	for i := range ticks {
		d := w.moves.read()
		if i == ticks-1 {
			t.owed += growsBefore
		}
		turned := d != t.heading
		if turned && w.turned {
			l.quickTurns++
		}
		w.turned = turned
		w.counter.add(t.advance(d, &l))
		l.laneRules |= ruleObeyed(t.at, d)
		if seekingPocket {
			l.pocketed = t.madePocket()
			seekingPocket = !l.pocketed
		}
	}
	t.owed += growsAfter

	l.lapping = w.counter.current.laps() > 1
	w.legs, w.laps = append(w.legs, l), w.counter.longest
}

// watchEnding follows the moves after the last apple, which count only as laps.
// It stops when there has been time for enough of those, however long the log is.
func (w *watcher) watchEnding(ticks int) {
	var unfinished leg
	for range min(ticks, (lapsThreshold+1)*w.board.Cells()) {
		w.counter.add(w.trail.advance(w.moves.read(), &unfinished))
	}
	w.laps = w.counter.longest
}

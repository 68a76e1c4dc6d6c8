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

// A watcher follows a run tick by tick, and fills in its evidence. Its memory
// grows with the board, not with the log.
type watcher struct {
	evidence *Evidence
	trail    trail
	laps     lapCounter
	choices  choices
	reaction reactionTest
	turned   bool // on the previous tick
}

func newWatcher(e *Evidence) *watcher {
	board := e.run.Board
	e.legs = make([]leg, 0, len(e.digests))
	return &watcher{evidence: e, trail: newTrail(board), laps: newLapCounter(board)}
}

// watchLeg follows the given number of moves, the last of which eats the apple.
func (w *watcher) watchLeg(moves *moveReader, ticks int, apple engine.Cell) {
	e, t := w.evidence, &w.trail
	number := len(e.legs)
	length := lengthDuring(number)
	l := leg{ticks: int32(ticks)}
	w.choices.startLeg()
	weighing := len(e.digests) >= minCopiedLegs
	seekingPocket := number > 0 && pocketsLikely(t.board, length)

	for left := ticks; left > 0; {
		for _, d := range moves.read(left) {
			if left == ticks && number > 0 { // the first apple is in view before the clock starts
				w.reaction.observe(t, length, apple, d)
			}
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
	e.legs, e.laps, e.reaction = append(e.legs, l), w.laps.longest, w.reaction.best
}

// watchEnding follows the moves after the last apple, which count only as laps.
// It stops when there has been time for enough of those, however long the log is.
func (w *watcher) watchEnding(moves *moveReader, ticks int) {
	ticks = min(ticks, (lapsThreshold+1)*w.trail.board.Cells())
	var unfinished leg
	length := lengthDuring(len(w.evidence.legs))
	for ticks > 0 {
		for _, d := range moves.read(ticks) {
			w.laps.add(w.trail.advance(d, &unfinished), length)
			ticks--
		}
	}
	w.evidence.laps = w.laps.longest
}

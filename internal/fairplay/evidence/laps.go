package evidence

import "github.com/snakeproof/snakeproof/engine"

// A lapRun is a run of ticks in which the path repeated itself exactly.
type lapRun struct {
	period   int32 // cells in the lap
	repeated int32 // ticks that matched the lap before
	lastTick int32
}

// noLap is a period that no step can match.
const noLap = -1

// laps counts the whole laps, the one that laid the track included.
func (l lapRun) laps() int {
	if l.period <= 0 {
		return 0
	}
	return int(1 + l.repeated/l.period)
}

// A lapCounter finds the longest run of identical laps of the board.
type lapCounter struct {
	minPeriod int32 // shorter laps are idling, or chasing the tail

	tick             int32
	current, longest lapRun
}

func newLapCounter(board engine.Board) lapCounter {
	return lapCounter{
		minPeriod: int32(board.Cells() &^ 1), // a closed path has an even number of cells
		current:   lapRun{period: noLap},
	}
}

// add takes the next step, which entered a cell last visited that many ticks ago.
func (c *lapCounter) add(sinceLastVisit int32) {
	c.tick++
	if sinceLastVisit != c.current.period {
		if sinceLastVisit < c.minPeriod {
			c.current.period = noLap
			return
		}
		c.current = lapRun{period: sinceLastVisit}
	}
	c.current.repeated++
	c.current.lastTick = c.tick
	if c.current.repeated > c.longest.repeated {
		c.longest = c.current
	}
}

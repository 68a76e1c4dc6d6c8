package evidence

import (
	"fmt"

	"github.com/snakeproof/snakeproof/engine"
)

// What a leg adds to a habit's points. A lapse costs more where chance alone
// keeps the habit more often.
const (
	kept    = 1
	neutral = 0

	reversalLapse   = -3
	roundaboutLapse = -3
	laneLapse       = -6
	pocketLapse     = -8
	slowLapse       = -1
)

// crowdedLength is the length beyond which anyone who survives must go round and
// round and waste no cell. Play like that is then no evidence.
func crowdedLength(board engine.Board) int { return board.Cells() * 3 / 4 }

// uncrowdedLegs returns the legs played before the board got crowded.
func (o *observation) uncrowdedLegs() []leg {
	return o.legs[:min(len(o.legs), max(0, crowdedLength(o.board)-openingLength))]
}

// identicalLaps finds a fixed tour followed to the letter.
func (o *observation) identicalLaps() (int, func() string) {
	l := o.laps
	return l.laps(), func() string {
		return fmt.Sprintf("From tick %d to tick %d the snake made %d identical laps of one closed tour of %d cells.",
			max(0, l.lastTick-l.repeated-l.period+1), l.lastTick, l.laps(), l.period)
	}
}

// tourWithShortcuts finds a fixed tour without having to learn it. Shortcuts
// only skip forwards, so whatever the tour and the rule for cutting it, two
// neighbouring cells are nearly always crossed in the same order.
func (o *observation) tourWithShortcuts() (int, func() string) {
	s := bestTour(o.uncrowdedLegs())
	// Roundabouts are one-way too, with no tour behind them, and have their own sign.
	if r := bestRoundabouts(s.legs); r.points >= habitThreshold && 4*r.points >= 3*s.points {
		return 0, nil
	}
	return s.points, func() string {
		sum := s.total()
		return fmt.Sprintf("For %s the snake kept to the order of one tour, shortcuts allowed: of %d steps between cells "+
			"that it had crossed before, %d went the other way, where chance would give half.",
			s.apples(), sum.retraced+sum.reversed, sum.reversed)
	}
}

func bestTour(legs []leg) streak {
	return bestStreak(legs, func(l *leg, _ int) int {
		switch {
		case l.reversed > 0:
			return reversalLapse
		case l.retraced == 0:
			return neutral
		}
		return kept
	})
}

// roundabouts finds a search over 2x2 blocks.
func (o *observation) roundabouts() (int, func() string) {
	s := bestRoundabouts(o.uncrowdedLegs())
	return s.points, func() string {
		return fmt.Sprintf("For %s (%d ticks) every step drove a 2x2 block as a one-way roundabout, "+
			"which forbids two of the four directions in each cell.", s.apples(), s.total().ticks)
	}
}

func bestRoundabouts(legs []leg) streak {
	var best streak
	for _, system := range roundaboutSystems {
		s := bestStreak(legs, func(l *leg, _ int) int {
			switch {
			case l.laneRules&^system != 0:
				return roundaboutLapse
			case l.lapping: // follows from the tour, so it is not further evidence
				return neutral
			}
			return kept
		})
		if s.points > best.points {
			best = s
		}
	}
	return best
}

// oneWayLanes finds a zig-zag that drives each column, or each row, one way
// only. It may turn back early and sweep either way, so it keeps no single tour.
func (o *observation) oneWayLanes() (int, func() string) {
	var best streak
	var lane string
	for _, kind := range [...]struct {
		name       string
		rule, pair laneRules
	}{
		{"column", evenColumnsUp, columnRules}, {"column", evenColumnsDown, columnRules},
		{"row", evenRowsRight, rowRules}, {"row", evenRowsLeft, rowRules},
	} {
		s := bestStreak(o.uncrowdedLegs(), func(l *leg, _ int) int {
			switch obeyed := l.laneRules & kind.pair; {
			case obeyed&^kind.rule != 0:
				return laneLapse
			case obeyed == 0, l.lapping:
				return neutral
			}
			return kept
		})
		if s.points > best.points {
			best, lane = s, kind.name
		}
	}
	// Many tours, and all roundabouts, have one-way lanes, and signs of their own.
	if best.points >= habitThreshold && (o.laps.laps() >= lapsThreshold || bestTour(o.uncrowdedLegs()).points >= habitThreshold ||
		bestRoundabouts(o.uncrowdedLegs()).points >= habitThreshold) {
		return 0, nil
	}
	return best.points, func() string {
		return fmt.Sprintf("For %s (%d ticks) the snake drove each %s one way only, and its neighbours the other way.",
			best.apples(), best.total().ticks, lane)
	}
}

// pocketsLikely reports whether a snake of this length would make pockets by chance.
func pocketsLikely(board engine.Board, length int) bool {
	return board.Cells()/8 <= length && length < crowdedLength(board)
}

// noPockets finds a tour that is redrawn as the snake goes.
func (o *observation) noPockets() (int, func() string) {
	s := bestStreak(o.uncrowdedLegs(), func(l *leg, length int) int {
		switch {
		case l.pocketed:
			return pocketLapse
		case l.lapping, !pocketsLikely(o.board, length):
			return neutral
		}
		return kept
	})
	return s.points, func() string {
		return fmt.Sprintf("For %s (%d ticks, up to length %d) the snake never once cut off a free cell or left one as a dead end, "+
			"as if it always had a tour of the whole board in hand.", s.apples(), s.total().ticks, lengthDuring(s.first+len(s.legs)))
	}
}

// quickTurns finds steering that is too busy for hands. People can drum out a
// staircase or a U-turn, so only keeping that up for most of a run counts.
func (o *observation) quickTurns() (int, func() string) {
	s := bestStreak(o.uncrowdedLegs(), func(l *leg, _ int) int {
		if 2*l.quickTurns < l.ticks {
			return slowLapse
		}
		return kept
	})
	return s.points, func() string {
		sum := s.total()
		return fmt.Sprintf("From apple %d to apple %d, %d of %d ticks were a turn on the very tick after another turn.",
			s.first+1, s.first+len(s.legs), sum.quickTurns, sum.ticks)
	}
}

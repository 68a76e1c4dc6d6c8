package evidence

import "github.com/snakeproof/snakeproof/engine"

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
func (o *observation) identicalLaps() (points int, sign []int) {
	l := o.laps
	first := max(0, l.lastTick-l.repeated-l.period+1)
	return l.laps(), []int{signLaps, int(first), int(l.lastTick), l.laps(), int(l.period)}
}

// tourWithShortcuts finds a fixed tour without having to learn it. Shortcuts
// only skip forwards, so whatever the tour and the rule for cutting it, two
// neighbouring cells are nearly always crossed in the same order.
func (o *observation) tourWithShortcuts() (points int, sign []int) {
	s := bestTour(o.uncrowdedLegs())
	// Roundabouts are one-way too, with no tour behind them, and have their own sign.
	if r := bestRoundabouts(s.legs); r.points >= habitThreshold && 4*r.points >= 3*s.points {
		return 0, nil
	}
	sum := s.total()
	return s.points, s.sign(signTour, sum.retraced+sum.reversed, sum.reversed)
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
func (o *observation) roundabouts() (points int, sign []int) {
	s := bestRoundabouts(o.uncrowdedLegs())
	return s.points, s.sign(signRoundabouts, s.total().ticks)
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
func (o *observation) oneWayLanes() (points int, sign []int) {
	var best streak
	var lane int
	for _, kind := range [...]struct {
		sign       int
		rule, pair laneRules
	}{
		{signColumns, evenColumnsUp, columnRules}, {signColumns, evenColumnsDown, columnRules},
		{signRows, evenRowsRight, rowRules}, {signRows, evenRowsLeft, rowRules},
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
			best, lane = s, kind.sign
		}
	}
	// Many tours, and all roundabouts, have one-way lanes, and signs of their own.
	if best.points >= habitThreshold && (o.laps.laps() >= lapsThreshold ||
		bestTour(o.uncrowdedLegs()).points >= habitThreshold ||
		bestRoundabouts(o.uncrowdedLegs()).points >= habitThreshold) {
		return 0, nil
	}
	return best.points, best.sign(lane, best.total().ticks)
}

// pocketsLikely reports whether a snake of this length would make pockets by chance.
func pocketsLikely(board engine.Board, length int) bool {
	return board.Cells()/8 <= length && length < crowdedLength(board)
}

// noPockets finds a tour that is redrawn as the snake goes.
func (o *observation) noPockets() (points int, sign []int) {
	s := bestStreak(o.uncrowdedLegs(), func(l *leg, length int) int {
		switch {
		case l.pocketed:
			return pocketLapse
		case l.lapping, !pocketsLikely(o.board, length):
			return neutral
		}
		return kept
	})
	return s.points, s.sign(signNoPockets, s.total().ticks, int32(lengthDuring(s.first+len(s.legs))))
}

// quickTurns finds steering that is too busy for hands. People can drum out a
// staircase or a U-turn, so only keeping that up for most of a run counts.
func (o *observation) quickTurns() (points int, sign []int) {
	s := bestStreak(o.uncrowdedLegs(), func(l *leg, _ int) int {
		if 2*l.quickTurns < l.ticks {
			return slowLapse
		}
		return kept
	})
	sum := s.total()
	return s.points, s.sign(signQuickTurns, sum.ticks, sum.quickTurns)
}

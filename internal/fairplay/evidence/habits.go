package evidence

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
	s := bestTour(o.legs)
	// Roundabouts are one-way too, with no tour behind them, and have their own sign.
	if r := bestRoundabouts(s.legs); r.points >= habitThreshold && 4*r.points >= 3*s.points {
		return 0, nil
	}
	sum := s.total()
	return s.points, s.sign(signTour, sum.retraced+sum.reversed, sum.reversed)
}

func bestTour(legs []leg) streak {
	return bestStreak(legs, func(l *leg) int {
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
	s := bestRoundabouts(o.legs)
	return s.points, s.sign(signRoundabouts, s.total().ticks)
}

func bestRoundabouts(legs []leg) streak {
	var best streak
	for _, system := range roundaboutSystems {
		s := bestStreak(legs, func(l *leg) int {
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
		s := bestStreak(o.legs, func(l *leg) int {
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
		bestTour(o.legs).points >= habitThreshold ||
		bestRoundabouts(o.legs).points >= habitThreshold) {
		return 0, nil
	}
	return best.points, best.sign(lane, best.total().ticks)
}

// pocketsLikely reports whether the snake was long enough to make pockets by chance.
func (o *observation) pocketsLikely(l *leg) bool { return int(l.length) >= o.board.Cells()/8 }

// noPockets finds a tour that is redrawn as the snake goes.
func (o *observation) noPockets() (points int, sign []int) {
	s := bestStreak(o.legs, func(l *leg) int {
		switch {
		case l.pocketed:
			return pocketLapse
		case l.lapping, !o.pocketsLikely(l):
			return neutral
		}
		return kept
	})
	return s.points, s.sign(signNoPockets, s.total().ticks, int32(o.rules.Length(s.first+len(s.legs))))
}

// quickTurns finds steering that is too busy for hands. People can drum out a
// staircase or a U-turn, so only keeping that up for most of a run counts.
func (o *observation) quickTurns() (points int, sign []int) {
	s := bestStreak(o.legs, func(l *leg) int {
		if 2*l.quickTurns < l.ticks {
			return slowLapse
		}
		return kept
	})
	sum := s.total()
	return s.points, s.sign(signQuickTurns, sum.ticks, sum.quickTurns)
}

package evidence

// A streak is the consecutive legs over which a run best kept some habit.
type streak struct {
	first  int // index of the first leg
	legs   []leg
	points int
	lapses int // legs that lost points
}

// bestStreak returns the consecutive legs with the most points. Scoring whole
// legs gives idling no weight, however long it lasts, and adding up points
// lets a long habit outweigh a few lapses.
func bestStreak(legs []leg, points func(l *leg) int) streak {
	var best, current streak
	for i := range legs {
		p := points(&legs[i])
		if current.points <= 0 {
			current = streak{first: i}
		}
		current.points += p
		if p < 0 {
			current.lapses++
		}
		if current.points > best.points {
			best = current
			best.legs = legs[best.first : i+1]
		}
	}
	return best
}

// sign returns a sign's number, the streak's figures, and then the others.
func (s streak) sign(number int, others ...int32) []int {
	sign := append(make([]int, 0, 1+len(figures{})), number, s.first+1, s.first+len(s.legs), s.lapses)
	for _, figure := range others {
		sign = append(sign, int(figure))
	}
	return sign
}

// total adds up the streak's counts.
func (s streak) total() leg {
	var sum leg
	for _, l := range s.legs {
		sum.ticks += l.ticks
		sum.quickTurns += l.quickTurns
		sum.retraced += l.retraced
		sum.reversed += l.reversed
	}
	return sum
}

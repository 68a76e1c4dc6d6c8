package evidence

import "fmt"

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
func bestStreak(legs []leg, points func(l *leg, length int) int) streak {
	var best, current streak
	for i := range legs {
		p := points(&legs[i], lengthDuring(i))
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

// apples describes where the streak lies, for a flag's detail.
func (s streak) apples() string { return describeApples(span{s.first, len(s.legs)}, s.lapses) }

func describeApples(s span, exceptions int) string {
	if exceptions == 0 {
		return fmt.Sprintf("apples %d to %d", s.first+1, s.end())
	}
	return fmt.Sprintf("all but %d of apples %d to %d", exceptions, s.first+1, s.end())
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

package evidence

import "fmt"

// A spell is the consecutive legs over which a run best kept some habit.
type spell struct {
	first  int // index of the first leg
	legs   []leg
	points int
	lapses int // legs that lost points
}

// bestSpell returns the consecutive legs with the most points. Scoring whole
// legs gives idling no weight, however long it lasts, and adding up points
// lets a long habit outweigh a few lapses.
func bestSpell(legs []leg, points func(l *leg, length int) int) spell {
	var best, current spell
	for i := range legs {
		p := points(&legs[i], lengthDuring(i))
		if current.points <= 0 {
			current = spell{first: i}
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

// apples describes where the spell lies, for a flag's detail.
func (s spell) apples() string {
	if s.lapses == 0 {
		return fmt.Sprintf("apples %d to %d", s.first+1, s.first+len(s.legs))
	}
	return fmt.Sprintf("all but %d of apples %d to %d", s.lapses, s.first+1, s.first+len(s.legs))
}

// total adds up the spell's counts.
func (s spell) total() leg {
	var sum leg
	for _, l := range s.legs {
		sum.ticks += l.ticks
		sum.quickTurns += l.quickTurns
		sum.sameExits += l.sameExits
		sum.retraced += l.retraced
		sum.reversed += l.reversed
	}
	return sum
}

package evidence

import (
	"slices"
	"strings"

	"github.com/snakeproof/snakeproof/audit"
)

// A Reading says how far a run went towards one sign of a program.
type Reading struct {
	Name             string
	Value, Threshold float64 // the sign's flag is raised at Threshold
}

// A habit is one kind of mechanical play that raises a flag.
type habit struct {
	name, flag string
	threshold  int
	// measure returns the run's points and a way to put them in words.
	measure func(*observation) (points int, describe func() string)
}

// The thresholds lie between the most that a scripted player scores and the
// least that a bot does by half of 12x12. internal/bench/flags prints both.
const (
	lapsThreshold  = 6
	habitThreshold = 35
)

var habits = []habit{
	{"laps", FlagCycle, lapsThreshold, (*observation).identicalLaps},
	{"tour", FlagCycle, habitThreshold, (*observation).tourWithShortcuts},
	{"roundabouts", FlagMachinePrecision, habitThreshold, (*observation).roundabouts},
	{"one-way lanes", FlagMachinePrecision, habitThreshold, (*observation).oneWayLanes},
	{"no pockets", FlagMachinePrecision, habitThreshold, (*observation).noPockets},
	{"quick turns", FlagMachinePrecision, habitThreshold, (*observation).quickTurns},
}

// Flags returns the run's cycle, machine_precision and reaction flags, in that
// order. It is never nil.
func (e *Evidence) Flags() []audit.Flag {
	o, flags := e.watched(), []audit.Flag{}
	for _, name := range [...]string{FlagCycle, FlagMachinePrecision} {
		var details []string
		for _, h := range habits {
			if h.flag != name {
				continue
			}
			if points, describe := h.measure(o); points >= h.threshold {
				details = append(details, describe())
			}
		}
		if details != nil {
			flags = append(flags, audit.Flag{Name: name, Detail: strings.Join(details, " ")})
		}
	}
	if r := o.reaction.reading(); r.Value >= r.Threshold {
		flags = append(flags, audit.Flag{Name: FlagReaction, Detail: o.reaction.describe()})
	}
	return flags
}

// Readings returns the run's reading for every sign. That of "reaction" is a
// power of ten: 4 stands for a chance of at most 1 in 10,000.
func (e *Evidence) Readings() []Reading {
	o, readings := e.watched(), make([]Reading, 0, len(habits)+1)
	for _, h := range habits {
		points, _ := h.measure(o)
		readings = append(readings, Reading{Name: h.name, Value: float64(points), Threshold: float64(h.threshold)})
	}
	return append(readings, o.reaction.reading())
}

// hasHabit reports whether the run has earned cycle or machine_precision.
func (o *observation) hasHabit() bool {
	return slices.ContainsFunc(habits, func(h habit) bool {
		points, _ := h.measure(o)
		return points >= h.threshold
	})
}

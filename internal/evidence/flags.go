package evidence

import (
	"strings"

	"github.com/snakeproof/snakeproof/audit"
)

// A Reading says how far a run went towards one sign of a program.
type Reading struct {
	Name             string
	Value, Threshold float64 // the sign's flag is raised at Threshold
}

// A sign is one kind of play that raises a flag.
type sign struct {
	name, flag string
	threshold  int
	// measure returns the run's points and a way to put them in words.
	measure func(*Watcher) (points int, describe func() string)
}

// The thresholds lie between the most that a scripted player scores and the
// least that a bot does by half of 12x12. internal/bench/flags prints both.
const (
	lapsThreshold  = 6
	habitThreshold = 35
)

var signs = []sign{
	{"laps", FlagCycle, lapsThreshold, (*Watcher).identicalLaps},
	{"tour", FlagCycle, habitThreshold, (*Watcher).tourWithShortcuts},
	{"roundabouts", FlagMachinePrecision, habitThreshold, (*Watcher).roundabouts},
	{"no pockets", FlagMachinePrecision, habitThreshold, (*Watcher).noPockets},
	{"quick turns", FlagMachinePrecision, habitThreshold, (*Watcher).quickTurns},
}

// Flags returns the run's cycle and machine_precision flags. It is never nil.
func (w *Watcher) Flags() []audit.Flag {
	flags := []audit.Flag{}
	for _, name := range [...]string{FlagCycle, FlagMachinePrecision} {
		var details []string
		for _, s := range signs {
			if s.flag != name {
				continue
			}
			if points, describe := s.measure(w); points >= s.threshold {
				details = append(details, describe())
			}
		}
		if details != nil {
			flags = append(flags, audit.Flag{Name: name, Detail: strings.Join(details, " ")})
		}
	}
	return flags
}

// Readings returns the run's reading for every sign, to measure margins by.
func (w *Watcher) Readings() []Reading {
	readings := make([]Reading, len(signs))
	for i, s := range signs {
		points, _ := s.measure(w)
		readings[i] = Reading{Name: s.name, Value: float64(points), Threshold: float64(s.threshold)}
	}
	return readings
}

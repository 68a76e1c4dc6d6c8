package evidence

import (
	"fmt"
	"strings"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/engine"
)

// A Reading is how far a run went towards one sign of a program.
type Reading struct {
	Sign, Flag        string
	Points, Threshold int
	detail            func() string
}

// Readings returns every sign's reading, raised or not.
func (w *Watcher) Readings() []Reading {
	roomy := w.legs[:min(len(w.legs), max(0, crowdedLength(w.board)-3))]
	cells := w.board.Cells()
	read := func(sign, flag string, threshold int, s spell, what string) Reading {
		return Reading{sign, flag, s.points, threshold, func() string {
			return fmt.Sprintf("For %d of apples %d to %d the snake %s.", len(s.legs)-s.lapses, s.first+1, s.first+len(s.legs), what)
		}}
	}
	tour := bestSpell(roomy, func(l *leg, _ int) int {
		if l.reversed > 0 {
			return -2
		}
		if l.sameExits*4 < l.ticks*3 {
			return 0
		}
		return 1
	})
	var round spell
	for _, system := range roundaboutSystems {
		if s := bestSpell(w.legs, func(l *leg, _ int) int {
			if l.lanes&^system != 0 {
				return -3
			}
			return 1
		}); s.points > round.points {
			round = s
		}
	}
	pockets := bestSpell(roomy, func(l *leg, length int) int {
		if l.pocketed {
			return -8
		}
		if length < cells/8 {
			return 0
		}
		return 1
	})
	laps := w.laps.longest
	return []Reading{
		{"laps", FlagCycle, laps.laps(), 8, func() string {
			return fmt.Sprintf("The snake went round one tour of %d cells %d times running.", laps.period, laps.laps())
		}},
		read("tour", FlagCycle, 30, tour, "kept to one tour"),
		read("roundabouts", FlagMachinePrecision, 35, round, "kept to 2x2 roundabouts"),
		read("pockets", FlagMachinePrecision, 48, pockets, "never sealed off a free cell"),
	}
}

// Flags returns the run's cycle and machine_precision flags. It is never nil.
func (w *Watcher) Flags() []audit.Flag {
	flags := []audit.Flag{}
	readings := w.Readings()
	for _, name := range []string{FlagCycle, FlagMachinePrecision} {
		var details []string
		for _, r := range readings {
			if r.Flag == name && r.Points >= r.Threshold {
				details = append(details, r.detail())
			}
		}
		if details != nil {
			flags = append(flags, audit.Flag{Name: name, Detail: strings.Join(details, " ")})
		}
	}
	return flags
}

func crowdedLength(board engine.Board) int { return board.Cells() * 3 / 4 }

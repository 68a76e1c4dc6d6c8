package evidence

import (
	"slices"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/internal/model"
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
	needs      int // of a mode, for the habit to be beyond a person
	// measure returns the run's points, and the sign as a flag would store it.
	measure func(*observation) (points int, sign []int)
}

// The thresholds lie between the most that a scripted player scores and the
// least that a bot does by half of 12x12. internal/bench/flags prints both.
const (
	lapsThreshold  = 6
	habitThreshold = 35
)

var habits = []habit{
	{"laps", FlagCycle, lapsThreshold, 0, (*observation).identicalLaps},
	{"tour", FlagCycle, habitThreshold, needsRoom | needsWalls, (*observation).tourWithShortcuts},
	{"roundabouts", FlagMachinePrecision, habitThreshold, needsRoom | needsWalls, (*observation).roundabouts},
	{"one-way lanes", FlagMachinePrecision, habitThreshold, needsRoom | needsWalls, (*observation).oneWayLanes},
	{"no pockets", FlagMachinePrecision, habitThreshold, needsRoom | needsWalls, (*observation).noPockets},
	{"quick turns", FlagMachinePrecision, habitThreshold, needsRoom | needsSpeed, (*observation).quickTurns},
}

// Verdict returns the run's flags, all but copied, given what is known of its player. It is cheap after
// [Evidence.Watch].
//
// knownApples is how many apples the player ate in an earlier ranked run of this deal. carried is what Verdict
// returned for the player's last run, or nil to start afresh. It comes back equal if there is nothing new to store.
func (e *Evidence) Verdict(knownApples int, carried []byte) (flags []model.Flag, stillCarried []byte) {
	e.Watch()
	flags = slices.Clone(e.habitFlags)
	raise := func(name string, sign ...int) { flags = append(flags, model.Flag{Name: name, Signs: [][]int{sign}}) }

	bets := unseen(e.reaction, knownApples)
	reaction := settle(bets, &reactionStakes, e.run.Board)
	if reaction.wealth >= flagWealth {
		raise(FlagReaction, signReaction, reaction.apple, oddsOf(reaction.wealth))
	}
	if tooQuickToSee(e.run.Rules) && e.result.Apples > knownApples {
		l := readLedger(carried)
		// A run that is flagged so far may only lower the wealth, so that one try of a script holds no later run.
		if factor := carriedFactor(bets); l.wealth < flagWealth && (flags == nil || factor < 1) {
			l = l.add(factor)
			carried = l.bytes()
		}
		if l.wealth >= flagWealth && reaction.wealth < flagWealth {
			raise(FlagReaction, signCarried, int(l.runs), oddsOf(float64(l.wealth)))
		}
	}
	if p := settle(unseen(e.foresight, knownApples), &foresightStakes, e.run.Board); p.wealth >= flagWealth {
		raise(FlagForesight, signForesight, p.apple, oddsOf(p.wealth))
	}
	return flags, carried
}

// Flags returns, in words, the flags of a run whose player is unknown. It is never nil.
func (e *Evidence) Flags() []audit.Flag {
	flags, _ := e.Verdict(0, nil)
	return Explain(flags)
}

// flagHabits returns the run's cycle and machine_precision flags, in that order.
func (o *observation) flagHabits() (flags []model.Flag) {
	for _, h := range habits {
		if h.whyOff(o.board, o.rules) != "" {
			continue
		}
		points, sign := h.measure(o)
		if points < h.threshold {
			continue
		}
		if len(flags) == 0 || flags[len(flags)-1].Name != h.flag {
			flags = append(flags, model.Flag{Name: h.flag})
		}
		last := &flags[len(flags)-1]
		last.Signs = append(last.Signs, sign)
	}
	return flags
}

// Readings returns the run's reading for every sign that counts in its mode, with no apple left out as known.
// Those of reaction and foresight are powers of ten: 4 stands for a chance of at most 1 in 10,000.
func (e *Evidence) Readings() (readings []Reading) {
	e.Watch()
	o := e.observe() // again, because Watch skips a short run and keeps only the flags
	for _, h := range habits {
		if h.whyOff(o.board, o.rules) == "" {
			points, _ := h.measure(o)
			readings = append(readings, Reading{Name: h.name, Value: float64(points), Threshold: float64(h.threshold)})
		}
	}
	if tooQuickToSee(o.rules) {
		readings = append(readings, wealthReading(FlagReaction, settle(e.reaction, &reactionStakes, o.board).wealth))
	}
	return append(readings, wealthReading(FlagForesight, settle(e.foresight, &foresightStakes, o.board).wealth))
}

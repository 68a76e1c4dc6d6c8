package evidence

import (
	"slices"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
)

func TestEachHabitTakes35Apples(t *testing.T) {
	for name, change := range map[string]func(*leg){
		"tour":          func(l *leg) { l.reversed, l.retraced = 0, 10 },
		"roundabouts":   func(l *leg) { l.laneRules = evenRowsLeft | evenColumnsUp },
		"one-way lanes": func(l *leg) { l.laneRules = rowRules | evenColumnsDown },
		"no pockets":    func(l *leg) { l.pocketed = false },
		"quick turns":   func(l *leg) { l.quickTurns = 5 },
	} {
		l := leg{length: 100, ticks: 10, reversed: 3, laneRules: rowRules | columnRules, pocketed: true}
		change(&l)
		flagged := func(apples int, rules engine.Rules) bool {
			o := observation{board: engine.Board{Width: 20, Height: 20}, rules: rules, legs: slices.Repeat([]leg{l}, apples)}
			return o.flagHabits() != nil
		}
		if !flagged(35, engine.Rules{}) || flagged(34, engine.Rules{}) {
			t.Errorf("%s: the threshold is not 35 apples", name)
		}
		byHands := name == "quick turns"
		if flagged(35, engine.Rules{Wrap: true}) != byHands || flagged(35, engine.Rules{TickMS: 126}) == byHands {
			t.Errorf("%s counts in the wrong modes", name)
		}
	}
}

func TestHabitsCountOnlyWhileTheBoardHasRoom(t *testing.T) {
	for growth, want := range map[int]int{1: 105, 2: 53} {
		rules, board := engine.Rules{Growth: growth}, engine.Board{Width: 12, Height: 12}
		var e Evidence
		for seed := uint64(0); e.result.Apples <= want; seed++ {
			r := playScripted(t, rules, board, seed)
			e.run, e.result, e.appleTicks = r, r.Verify().Result, r.Claim.AppleTicks
		}
		if got := len(e.observe().legs); got != want {
			t.Errorf("with a growth of %d, %d legs count, want %d", growth, got, want)
		}
	}
}

package evidence

import (
	"slices"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
)

func TestHabitsCountOnlyWhileTheBoardHasRoom(t *testing.T) {
	board := engine.Board{Width: 20, Height: 20}
	free := leg{ticks: 10, reversed: 3, laneRules: rowRules | columnRules, pocketed: true}
	for name, change := range map[string]func(*leg){
		"tour":          func(l *leg) { l.reversed, l.retraced = 0, 10 },
		"roundabouts":   func(l *leg) { l.laneRules = evenRowsLeft | evenColumnsUp },
		"one-way lanes": func(l *leg) { l.laneRules = rowRules | evenColumnsDown },
		"no pockets":    func(l *leg) { l.pocketed = false },
		"quick turns":   func(l *leg) { l.quickTurns = 5 },
	} {
		// The habit is kept from a length to the end of the game.
		flaggedFrom := func(length int) bool {
			o := observation{board: board, legs: slices.Repeat([]leg{free}, board.Cells()-openingLength)}
			for i := length - openingLength; i < len(o.legs); i++ {
				change(&o.legs[i])
			}
			return o.hasHabit()
		}
		if !flaggedFrom(300 - 35) {
			t.Errorf("%s: 35 apples before the board is three quarters full raise no flag", name)
		}
		if flaggedFrom(300 - 34) {
			t.Errorf("%s: 34 apples and the crowded end of the game raise a flag", name)
		}
	}
}

package evidence

import (
	"math"
	"slices"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
)

// The bound on false alarms rests on this alone: whatever the move, and whatever
// has been learnt, each payout averages 1 over the cells where an apple may fall.
func TestEveryBetIsFair(t *testing.T) {
	bets := 0
	for _, board := range []engine.Board{{Width: 6, Height: 6}, {Width: 12, Height: 12}, {Width: 16, Height: 16}, {Width: 19, Height: 18}, {Width: 64, Height: 7}} {
		for seed := range uint64(2) {
			var learnt models
			follow(playScripted(t, board, seed), func(g *engine.Game, trail *trail) {
				if g.Result().LastAppleTick != g.Ticks() {
					return
				}
				for move := range engine.Direction(4) {
					for _, mean := range meanPayouts(g, trail, learnt, move) {
						if math.Abs(mean-1) > 1e-9 {
							t.Fatalf("game %d on %s, tick %d: a bet on %s pays %v on average", g.Number(), board, g.Ticks(), move, mean)
						}
					}
				}
				apple, _ := g.Apple()
				learnt.payouts(trail, g.Length(), apple, engine.Direction(bets%4))
				bets++
			})
		}
	}
	if bets < 200 {
		t.Errorf("only %d bets were checked", bets)
	}
}

func meanPayouts(g *engine.Game, trail *trail, learnt models, move engine.Direction) (means [distances * tieBreaks]float64) {
	board := g.Board()
	for i := range board.Cells() {
		apple := engine.Cell{X: i % board.Width, Y: i / board.Width}
		if g.Occupied(apple) {
			continue
		}
		unspoilt := learnt
		for distance, payouts := range unspoilt.payouts(trail, g.Length(), apple, move) {
			for tieBreak, payout := range payouts {
				means[distance*tieBreaks+tieBreak] += payout / float64(board.Cells()-g.Length())
			}
		}
	}
	return means
}

// With fair bets that never win or lose, the wealth is what has been paid in.
func TestNoMoreThanOneIsEverPaidIn(t *testing.T) {
	const cells = 36
	o := settle(slices.Repeat([]bet{{1, 1, 1, 1, 1, 1}}, cells-1), 0, cells)
	if o.peak < 0.9 || o.peak > 1 || math.Abs(o.final-1) > 1e-9 {
		t.Errorf("the outcome is %+v", o)
	}
}

func TestSearchedRoutesGoRoundTheBody(t *testing.T) {
	// The head is at (1,1), and a wall of body in column 2 is open only at the bottom.
	rows := []uint64{0b11011, 0b11001, 0b11011, 0b11011, 0b11111}
	head, safe := engine.Cell{X: 1, Y: 1}, only(engine.Up)|only(engine.Down)|only(engine.Left)
	for apple, want := range map[engine.Cell]moveSet{
		{X: 4, Y: 0}: only(engine.Down),
		{X: 0, Y: 0}: only(engine.Up) | only(engine.Left),
		{X: 0, Y: 4}: only(engine.Down) | only(engine.Left),
	} {
		if got := searchedRoutes(bitboardOfRows(rows), head, safe, apple).apple; got != want {
			t.Errorf("the best moves for %v are %04b, want %04b", apple, got, want)
		}
	}
}

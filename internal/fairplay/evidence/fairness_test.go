package evidence

import (
	"math"
	"slices"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
)

// The bounds on false flags rest on this alone: whatever the move, and whatever has been learnt, each payout
// averages 1 over the cells where an apple may fall.
func TestEveryBetIsFair(t *testing.T) {
	bets := 0
	for _, sides := range [][2]int{{6, 6}, {12, 12}, {16, 16}, {19, 18}, {64, 7}, {7, 64}} {
		board := engine.Board{Width: sides[0], Height: sides[1]}
		for seed := range uint64(2) {
			var learnt models
			s := newSnake(board, board.Cells())
			follow(playScripted(t, board, seed), func(g *engine.Game, _ *trail) {
				s.move([]engine.Direction{g.Heading()}, g.Length())
				if g.Result().LastAppleTick != g.Ticks() {
					return
				}
				w := s.window()
				wantFair(t, g, func(apple engine.Cell) perAccount { return foresightPayouts(&s, &w, apple) })
				for move := range engine.Direction(4) {
					wantFair(t, g, func(apple engine.Cell) perAccount {
						unspoilt := learnt
						return unspoilt.payouts(&s, &w, apple, move)
					})
				}
				apple, _ := g.Apple()
				learnt.payouts(&s, &w, apple, engine.Direction(bets%4))
				bets++
			})
		}
	}
	if bets < 200 {
		t.Errorf("only %d bets were checked", bets)
	}
}

// wantFair takes the free cells from the engine.
func wantFair(t *testing.T, g *engine.Game, payouts func(apple engine.Cell) perAccount) {
	t.Helper()
	var means perAccount
	board := g.Board()
	for i := range board.Cells() {
		if apple := (engine.Cell{X: i % board.Width, Y: i / board.Width}); !g.Occupied(apple) {
			for a, payout := range payouts(apple) {
				means[a] += payout / float64(board.Cells()-g.Length())
			}
		}
	}
	if !(slices.Min(means[:]) > 1-1e-9 && slices.Max(means[:]) < 1+1e-9) {
		t.Fatalf("game %d on %s, tick %d: the bets pay %v on average", g.Number(), board, g.Ticks(), means)
	}
}

// With bets that never win or lose, the wealth is what has been paid in.
func TestNoMoreThanOneIsEverPaidIn(t *testing.T) {
	board := engine.Board{Width: 6, Height: 6}
	even := slices.Repeat([]bet{{payouts: perAccount{1, 1, 1, 1, 1, 1}}}, board.Cells()-1)
	if p := settle(even, &reactionStakes, board); p.wealth < 0.9 || p.wealth > 1 {
		t.Errorf("a run's wealth is %v", p.wealth)
	}
	var l ledger
	for range 100_000 {
		l = readLedger(l.add(1).bytes())
	}
	if l.wealth < 0.9 || l.wealth > 1 {
		t.Errorf("a player's wealth is %v", l.wealth)
	}
}

// A player who gives up whenever a bet loses leaves only winning bets behind.
func TestGivingUpAtEachLossIsNoGainForTheBettor(t *testing.T) {
	won := bet{payouts: perAccount{2, 2, 2, 2, 2, 2}} // half the time
	mean := 0.0
	for wins := range 200 {
		mean += carriedFactor(slices.Repeat([]bet{won}, wins)) / math.Pow(2, float64(wins+1))
	}
	if mean < 0.99 || mean > 1+1e-9 {
		t.Errorf("a run multiplies the wealth by %v on average", mean)
	}
}

func TestSearchedRoutesGoRoundTheBody(t *testing.T) {
	// The head is at (1,1), and a wall of body in column 2 is open only at the bottom.
	w := window{free: bitboardOfRows(&[bitboardSide]uint64{0b11011, 0b11001, 0b11011, 0b11011, 0b11111}, 0)}
	head, safe := engine.Cell{X: 1, Y: 1}, only(engine.Up)|only(engine.Down)|only(engine.Left)
	for apple, want := range map[engine.Cell]moveSet{
		{X: 4, Y: 0}: only(engine.Down),
		{X: 0, Y: 0}: only(engine.Up) | only(engine.Left),
		{X: 0, Y: 4}: only(engine.Down) | only(engine.Left),
	} {
		if got := searchedRoutes(&w, head, safe, apple).apple; got != want {
			t.Errorf("the best moves for %v are %04b, want %04b", apple, got, want)
		}
	}
}

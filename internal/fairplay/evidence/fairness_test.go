package evidence

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// The bounds on false flags rest on this alone: whatever the move, and whatever has been learnt, each payout
// averages 1 over the cells where an apple may fall.
func TestEveryBetIsFair(t *testing.T) {
	rng, bets := rand.New(rand.NewPCG(1, 1)), 0
	for _, sides := range [][2]int{{6, 6}, {12, 12}, {16, 16}, {19, 18}, {64, 6}, {6, 96}, {96, 6}} {
		board := engine.Board{Width: sides[0], Height: sides[1]}
		for seed := range uint64(5) {
			r := playScripted(t, anyRules(t, rng, board), board, seed)
			free := freeAtEachFall(r)
			_, apples := digestLegs(r, r.Claim.AppleTicks)
			var learnt models
			for number, f := range falls(r, r.Claim.AppleTicks, apples) {
				if !f.view.isFree(f.apple) || f.view.freeCells() != len(free[number]) {
					t.Fatalf("%s: the view of apple %d is not the engine's", r.Canonical(), number)
				}
				move := engine.Direction(rng.IntN(4))
				var sums [2 * accounts]float64
				for _, cell := range free[number] {
					apple, unspoilt := f.view.locate(cell), learnt
					reaction, foresight := unspoilt.payouts(&f.view, apple, move), foresightPayouts(&f.view, apple)
					for a := range accounts {
						sums[a], sums[accounts+a] = sums[a]+reaction[a], sums[accounts+a]+foresight[a]
					}
				}
				for _, sum := range sums {
					if mean := sum / float64(len(free[number])); !(math.Abs(mean-1) < 1e-9) {
						t.Fatalf("%s: a bet on apple %d pays %v on average", r.Canonical(), number, mean)
					}
				}
				learnt.payouts(&f.view, f.apple, f.move)
				bets++
			}
		}
	}
	if bets < 500 {
		t.Errorf("only %d bets were checked", bets)
	}
}

// freeAtEachFall asks the engine where each apple could have fallen, and transposes that as the bets do.
func freeAtEachFall(r replay.Replay) map[int][]engine.Cell {
	free := map[int][]engine.Cell{}
	r.Verify(afterEachMove(func(g *engine.Game) {
		if g.Result().LastAppleTick != g.Ticks() {
			return
		}
		for i := range r.Board.Cells() {
			c := engine.Cell{X: i % r.Board.Width, Y: i / r.Board.Width}
			if g.Occupied(c) {
				continue
			}
			if r.Board.Width > maxColumns {
				c.X, c.Y = c.Y, c.X
			}
			free[g.Apples()+1] = append(free[g.Apples()+1], c)
		}
	}))
	return free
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
	v := view{window: bitboardOfRows(&[bitboardSide]uint64{0b11011, 0b11001, 0b11011, 0b11011, 0b11111}, 0)}
	v.head = engine.Cell{X: 1, Y: 1}
	safe := only(engine.Up) | only(engine.Down) | only(engine.Left)
	for apple, want := range map[engine.Cell]moveSet{
		{X: 4, Y: 0}: only(engine.Down),
		{X: 0, Y: 0}: only(engine.Up) | only(engine.Left),
		{X: 0, Y: 4}: only(engine.Down) | only(engine.Left),
	} {
		if got := searchedRoutes(&v, safe, apple).apple; got != want {
			t.Errorf("the best moves for %v are %04b, want %04b", apple, got, want)
		}
	}
}

package evidence

import (
	"iter"
	"math"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// The reaction and foresight tests bet on where each new apple falls. For an honest player every bet is fair,
// so the bettor's wealth is a martingale. By Ville's inequality it ever grows K-fold with a chance of at most 1/K.
// docs/flags.md has the proof.
//
// The proof needs two things of this code: a bet is fixed without knowledge of the new apple, and its payout
// averages 1 over the free cells.
const (
	flagWealth    = 1e4
	certainWealth = 1e9 // betting stops here

	// Most of the starting wealth of 1 is in play from the first bet on. The rest is paid in apple by apple,
	// to find a program that takes over later.
	openingShare = 0.75

	accounts = 6
)

// perAccount has a number for each of the accounts among which a test splits its wealth.
type perAccount [accounts]float64

// A bet says what a unit staked on one apple paid.
type bet struct {
	apple   int // counted from 1
	payouts perAccount
}

// A fall is the moment when a new apple has fallen.
type fall struct {
	view  view
	apple engine.Cell      // in the view
	move  engine.Direction // on the next tick
}

// falls follows a run, and yields each apple's number and fall. It leaves out the first apple, which is in view
// before the clock starts. A fall is valid until the next.
func falls(r replay.Replay, appleTicks []int, apples []engine.Cell) iter.Seq2[int, *fall] {
	return func(yield func(int, *fall) bool) {
		if r.Board.Width > maxColumns {
			r, apples = transposed(r, apples)
		}
		s, moves, f := newSnake(r.Board, r.Rules, len(apples)), newMoveReader(r), new(fall)
		for i, tick := 1, 0; i < len(apples); i++ {
			s.travel(moves, appleTicks[i-1]-tick)
			tick, f.view, f.move = appleTicks[i-1], s.view(), moves.peek()
			if f.apple = f.view.locate(apples[i]); !yield(i+1, f) {
				return
			}
		}
	}
}

// placeBets bets on the run's first apples.
func (e *Evidence) placeBets(apples []engine.Cell) {
	if len(apples) < 2 {
		return
	}
	var learnt models
	maySteer := len(apples) >= minForesightApples || 4*e.result.Length >= e.run.Board.Cells()
	e.reaction = make([]bet, 0, len(apples))
	if maySteer {
		e.foresight = make([]bet, 0, len(apples))
	}
	for number, f := range falls(e.run, e.appleTicks, apples) {
		if tooQuickToSee(e.run.Rules) {
			e.reaction = append(e.reaction, bet{number, learnt.payouts(&f.view, f.apple, f.move)})
		}
		if maySteer {
			e.foresight = append(e.foresight, bet{number, foresightPayouts(&f.view, f.apple)})
		}
	}
}

// unseen leaves out the bets on apples that the player knew. Whoever ate some apples saw the next one too.
func unseen(bets []bet, knownApples int) []bet {
	for len(bets) > 0 && bets[0].apple <= knownApples+1 {
		bets = bets[1:]
	}
	return bets
}

// staked returns the factor for an account that risks a share of itself on a payout.
func staked(share, payout float64) float64 { return 1 - share + share*payout }

// A peak is the greatest wealth of a run, and the apple that brought it.
type peak struct {
	wealth float64
	apple  int
}

// settle plays the bets from a wealth of 1. There are no more of them than the board has cells.
func settle(bets []bet, stakes *perAccount, board engine.Board) (p peak) {
	var balances perAccount
	for a := range balances {
		balances[a] = openingShare / accounts
	}
	deposit := (1 - openingShare) / float64(accounts*board.Cells())
	for i := 0; i < len(bets) && p.wealth < certainWealth; i++ {
		wealth := 0.0
		for a, payout := range &bets[i].payouts {
			balances[a] = (balances[a] + deposit) * staked(stakes[a], payout)
			wealth += balances[a]
		}
		if wealth > p.wealth {
			p = peak{wealth, bets[i].apple}
		}
	}
	return p
}

// wealthReading gives a wealth as a power of ten.
func wealthReading(name string, wealth float64) Reading {
	return Reading{Name: name, Value: math.Log10(max(1, wealth)), Threshold: math.Log10(flagWealth)}
}

// oddsOf returns the whole power of ten that a flag's sentence quotes.
func oddsOf(wealth float64) int { return int(math.Log10(min(wealth, certainWealth))) }

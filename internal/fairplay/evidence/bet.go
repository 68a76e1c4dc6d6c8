package evidence

import (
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

// placeBets follows a run, and bets on the given apples but the first, which is in view before the clock starts.
func placeBets(r replay.Replay, appleTicks []int, apples []engine.Cell) (reaction, foresight []bet) {
	var (
		s      = newSnake(r.Board, lengthDuring(len(apples)))
		moves  = newMoveReader(r.Inputs)
		learnt models
		tick   int
	)
	reaction, foresight = make([]bet, 0, len(apples)), make([]bet, 0, len(apples))
	for i := 1; i < len(apples); i++ {
		// The snake grows only on the move that eats.
		for eatenAt := appleTicks[i-1]; tick < eatenAt-1; {
			batch := moves.read(eatenAt - 1 - tick)
			s.move(batch, lengthDuring(i-1))
			tick += len(batch)
		}
		s.move(moves.read(1), lengthDuring(i))
		tick++

		w := s.window()
		reaction = append(reaction, bet{i + 1, learnt.payouts(&s, &w, apples[i], moves.peek())})
		foresight = append(foresight, bet{i + 1, foresightPayouts(&s, &w, apples[i])})
	}
	return reaction, foresight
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

// settle plays the bets from a wealth of 1. There are fewer of them than the board has cells.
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

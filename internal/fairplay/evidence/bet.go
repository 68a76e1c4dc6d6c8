package evidence

import "math"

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

	// firstBetApple is the apple of the first bet, since the one before is in view before the clock starts.
	firstBetApple = 2
	accounts      = distances * tieBreaks
)

// A bet holds the factor by which one apple multiplies each account.
type bet [accounts]float64

// staked returns the factor for an account that risks a share of itself on a payout.
func staked(share, payout float64) float64 { return 1 - share + share*payout }

// An outcome is what became of a wealth of 1 over a run.
type outcome struct {
	peak  float64
	apple int // that brought the peak
	final float64
}

// unknown leaves out the bets on apples that the player has seen before. Whoever ate some saw the next one too.
func unknown(bets []bet, knownApples int) []bet { return bets[min(max(knownApples, 0), len(bets)):] }

// settle plays the bets on the apples that were new to the player. The board's cells bound their number.
func settle(bets []bet, knownApples, cells int) outcome {
	var (
		balances bet
		o        outcome
		unpaid   = 1.0
	)
	for i, factors := range unknown(bets, knownApples) {
		deposit := (1 - openingShare) / float64(cells)
		if i == 0 {
			deposit += openingShare
		}
		unpaid -= deposit
		o.final = 0
		for a, factor := range factors {
			balances[a] = (balances[a] + deposit/accounts) * factor
			o.final += balances[a]
		}
		if o.final > o.peak {
			o.peak, o.apple = o.final, firstBetApple+knownApples+i
		}
		if o.final >= certainWealth {
			break
		}
	}
	o.final += unpaid
	return o
}

// wealthReading gives a wealth as a power of ten.
func wealthReading(name string, wealth float64) Reading {
	return Reading{Name: name, Value: math.Log10(max(1, wealth)), Threshold: math.Log10(flagWealth)}
}

// oddsOf returns the whole power of ten that a flag's sentence quotes.
func oddsOf(wealth float64) int { return int(math.Log10(min(wealth, certainWealth))) }

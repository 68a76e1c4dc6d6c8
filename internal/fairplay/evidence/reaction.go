package evidence

import (
	"fmt"
	"math"

	"github.com/snakeproof/snakeproof/engine"
)

// The reaction test bets on where each new apple fell, knowing only the move
// made on the next tick. If that move was chosen before the apple was seen, each
// bet is fair, so the bettor's wealth is a martingale. By Ville's inequality it
// ever grows K-fold with a chance of at most 1/K. docs/flags.md has the proof.
//
// The proof needs two things of this code: a bet is fixed without knowledge of
// the new apple, and its payout averages 1 over the free cells.
const (
	reactionThreshold = 1e4
	reactionCertain   = 1e9 // betting stops here, to save the work

	// Most of the starting wealth of 1 is in play from the first bet on. The
	// rest is paid in apple by apple, to find a program that takes over later.
	openingShare = 0.75
)

// stakes are the shares of an account that each bet risks. Direct routes are more often wrong.
var stakes = [distances]float64{direct: 0.5, searched: 0.8}

// A reactionTest keeps an account for each model of a player.
type reactionTest struct {
	models   models
	accounts [distances][tieBreaks]float64
	bets     int
	best     reactionResult
}

// A reactionResult is the greatest wealth so far, and the apple that brought it.
type reactionResult struct {
	wealth float64
	apple  int
}

// observe settles the bets on a new apple. The snake has just eaten, and move is its next.
func (r *reactionTest) observe(t *trail, length int, apple engine.Cell, move engine.Direction) {
	if r.best.wealth >= reactionCertain {
		return
	}
	deposit := (1 - openingShare) / float64(t.board.Cells())
	if r.bets == 0 {
		deposit += openingShare
	}
	deposit /= distances * tieBreaks
	r.bets++

	wealth := 0.0
	for distance, payouts := range r.models.payouts(t, length, apple, move) {
		for tieBreak, payout := range payouts {
			account, stake := &r.accounts[distance][tieBreak], stakes[distance]
			*account = (*account + deposit) * (1 - stake + stake*payout)
			wealth += *account
		}
	}
	if wealth > r.best.wealth {
		r.best = reactionResult{wealth: wealth, apple: r.bets + 1}
	}
}

func (r reactionResult) reading() Reading {
	return Reading{Name: FlagReaction, Value: math.Log10(max(1, r.wealth)), Threshold: math.Log10(reactionThreshold)}
}

func (r reactionResult) describe() string {
	odds := [...]string{"10,000", "100,000", "1,000,000", "10,000,000", "100,000,000", "1,000,000,000"}
	reading := r.reading()
	return fmt.Sprintf("Up to apple %d, the move on the tick after eating depended on where the next apple had fallen, "+
		"sooner than a person can see it. Chance would show this in at most 1 run in %s. "+
		"The innocent causes are a deal played before, and a client that pauses or shows the apple early.",
		r.apple, odds[min(int(reading.Value-reading.Threshold), len(odds)-1)])
}

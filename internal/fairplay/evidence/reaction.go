package evidence

import "github.com/snakeproof/snakeproof/engine"

// reactionStakes are the shares of an account that each bet risks. Direct routes are more often wrong.
var reactionStakes = [distances]float64{direct: 0.5, searched: 0.8}

// reactionBet bets on where a new apple fell, knowing only the move made on the next tick.
// That is fair if the move was chosen before the apple was seen.
func (m *models) reactionBet(t *trail, length int, apple engine.Cell, move engine.Direction) (b bet) {
	for distance, payouts := range m.payouts(t, length, apple, move) {
		for tieBreak, payout := range payouts {
			b[distance*tieBreaks+tieBreak] = staked(reactionStakes[distance], payout)
		}
	}
	return b
}

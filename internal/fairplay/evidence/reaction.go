package evidence

import "github.com/snakeproof/snakeproof/engine"

// The reaction test bets on where a new apple fell, knowing only the move made on the
// next tick. It has six models of a player who sees an apple at once. Each
// takes a safe move that is nearest the apple. They differ in how they measure
// distance, and in how they break ties. A poor model costs the test power, but
// cannot cause a false alarm.
const (
	direct   = iota // by rows and columns
	searched        // round the body, and never into a room that is cut off from the tail
	distances
)

const (
	atRandom = iota
	straightOn
	asBefore // as this run has broken the same tie after earlier apples
	tieBreaks
)

// A snake shorter than searchedFromLength is hardly in the way, so it is not worth a search.
const searchedFromLength = 12

// reactionStakes are the shares of an account that each bet risks. Direct routes are more often wrong.
var reactionStakes = perAccount{0.5, 0.5, 0.5, 0.8, 0.8, 0.8}

// models holds what the models have learnt of a run.
type models struct {
	taken [distances]tally
}

// A tally counts, for each set of best moves, how often each of them was taken.
type tally [moveSets][4]uint16

// payouts returns what a unit staked on each model pays once the apple is shown,
// and only then learns from it.
func (m *models) payouts(v *view, apple engine.Cell, move engine.Direction) perAccount {
	s, safe := v.snake, v.safeMoves()
	if safe.size() < 2 {
		return perAccount{1, 1, 1, 1, 1, 1}
	}
	free := float64(v.freeCells())
	r := directRoutes(v.free[:s.board.Height], v.head, safe, apple)
	first := r.payouts(free, move, s.heading, &m.taken[direct])
	if s.length() >= searchedFromLength {
		r = searchNearHead(v, safe, apple)
	}
	second := r.payouts(free, move, s.heading, &m.taken[searched])
	return perAccount{first[0], first[1], first[2], second[0], second[1], second[2]}
}

// payouts returns, for each way to break ties, the chance of the move given the apple, over its mean chance given
// any free cell. So each averages 1. It then counts the move in taken.
func (r *routes) payouts(free float64, move, heading engine.Direction, taken *tally) (payouts [tieBreaks]float64) {
	var total, given [tieBreaks]float64
	for best := only(move); best < moveSets; best = (best + 1) | only(move) { // each set that has the move
		if r.cells[best] == 0 {
			continue
		}
		cells := float64(r.cells[best])
		random, straight, learnt := chancesOf(move, best, heading, &taken[best])
		total[atRandom] += cells * random
		total[straightOn] += cells * straight
		total[asBefore] += cells * learnt
		if best == r.apple {
			given = [...]float64{atRandom: random, straightOn: straight, asBefore: learnt}
		}
	}
	for i := range payouts {
		payouts[i] = 1
		if total[i] > 0 {
			payouts[i] = given[i] * free / total[i]
		}
	}
	if r.apple.has(move) {
		taken[r.apple][move]++
	}
	return payouts
}

// chancesOf returns the chance that each way to break ties picks move, one of best.
func chancesOf(move engine.Direction, best moveSet, heading engine.Direction, taken *[4]uint16) (
	random, straight, learnt float64,
) {
	const prior = 0.25 // as if each move had been taken this often
	choices := float64(best.size())
	random = 1 / choices
	switch {
	case !best.has(heading):
		straight = random
	case move == heading:
		straight = 1
	}
	learnt = (prior + float64(taken[move%4])) / (prior*choices + float64(taken[0]+taken[1]+taken[2]+taken[3]))
	return random, straight, learnt
}

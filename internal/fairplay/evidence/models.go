package evidence

import "github.com/snakeproof/snakeproof/engine"

// The reaction test has six models of a player who sees an apple at once. Each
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

const searchedFromLength = 12

// models holds what the models have learnt of a run: for each distance and each
// set of best moves, how often each move was taken.
type models struct {
	taken [distances][moveSets][4]uint16
}

// payouts returns what a unit staked on each model pays once the apple is shown,
// and only then learns from it.
func (m *models) payouts(t *trail, length int, apple engine.Cell, move engine.Direction) (payouts [distances][tieBreaks]float64) {
	safe := t.safeMoves(length)
	if safe.size() < 2 {
		return [...][tieBreaks]float64{{1, 1, 1}, {1, 1, 1}}
	}
	var rows [64]uint64
	free := rows[:t.board.Height]
	tail := t.freeCells(length, free)

	var all [distances]routes
	all[direct] = directRoutes(free, t.at, safe, apple)
	all[searched] = all[direct]
	// The search is most of the cost of a run, and a short snake is hardly in the way.
	if length >= searchedFromLength {
		all[searched] = searchNearHead(t, length, free, tail, safe, apple)
	}
	for distance := range all {
		r, taken := &all[distance], &m.taken[distance]
		payouts[distance] = r.payouts(move, t.heading, taken)
		taken[r.apple][move]++
	}
	return payouts
}

// payouts returns, for each way to break ties, the chance of the move given the
// apple, over its mean chance given any free cell. So each averages 1.
func (r *routes) payouts(move, heading engine.Direction, taken *[moveSets][4]uint16) (payouts [tieBreaks]float64) {
	var total, given [tieBreaks]float64
	free := 0.0
	for set, cells := range &r.cells {
		free += float64(cells)
		best := moveSet(set)
		if cells == 0 || !best.has(move) {
			continue
		}
		chances := chancesOf(move, best, heading, &taken[best])
		for i, chance := range chances {
			total[i] += float64(cells) * chance
		}
		if best == r.apple {
			given = chances
		}
	}
	for i := range payouts {
		payouts[i] = 1
		if total[i] > 0 {
			payouts[i] = given[i] * free / total[i]
		}
	}
	return payouts
}

// chancesOf returns the chance that each way to break ties picks move, one of best.
func chancesOf(move engine.Direction, best moveSet, heading engine.Direction, taken *[4]uint16) (chances [tieBreaks]float64) {
	chances[atRandom] = 1 / float64(best.size())

	switch {
	case !best.has(heading):
		chances[straightOn] = chances[atRandom]
	case move == heading:
		chances[straightOn] = 1
	}

	const prior = 0.25 // as if each move had been taken this often
	ties := prior * float64(best.size())
	for d := range engine.Direction(4) {
		if best.has(d) {
			ties += float64(taken[d])
		}
	}
	chances[asBefore] = (prior + float64(taken[move])) / ties
	return chances
}

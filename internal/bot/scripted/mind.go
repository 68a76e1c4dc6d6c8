package scripted

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/snakeproof/snakeproof/engine"
)

// A mind decides where a player would like to go next.
type mind struct {
	Player
	rng  *rand.Rand
	view *view
	game *engine.Game

	length    int // when last seen, to tell that an apple was eaten
	hungryFor int // ticks since then
	noticeAt  int // the value of hungryFor at which the new apple is seen
	habitFor  int // and the value at which the habit gives way to hunger

	apple engine.Cell // the one last noticed

	sweep     engine.Direction // across the rows being mown
	clockwise bool
	darting   bool // has left the habit to fetch this apple
}

func newMind(p Player, rng *rand.Rand, v *view) *mind {
	return &mind{
		Player: p, rng: rng, view: v, game: v.game,
		sweep: engine.Direction(rng.IntN(4)), clockwise: rng.IntN(2) == 0,
	}
}

func (m *mind) givenUp() bool {
	const patienceInLaps = 6
	return m.hungryFor > patienceInLaps*m.game.Board().Cells()
}

// An option is a move that is not fatal at once.
type option struct {
	move   engine.Direction
	appeal float64
}

// choose returns the most appealing move that looks safe.
func (m *mind) choose() engine.Direction {
	m.keepTime()
	if m.hungryFor >= m.noticeAt {
		m.apple, _ = m.game.Apple()
	}
	moves := movesFrom(m.game.Heading())
	options := make([]option, 0, len(moves))
	for i, appeal := range m.appeals(moves) {
		if m.view.open(m.view.next(moves[i])) {
			options = append(options, option{moves[i], appeal + m.rng.Float64()*whim})
		}
	}
	if len(options) == 0 {
		return m.game.Heading()
	}
	slices.SortFunc(options, func(a, b option) int { return cmp.Compare(b.appeal, a.appeal) })
	// Unless the ways ahead part here, they all lead into the same room.
	if !m.Careful || !m.view.splits(m.view.index(m.game.Head())) {
		return options[0].move
	}
	for _, o := range options {
		if m.view.leavesWayOut(m.view.next(o.move)) {
			return o.move
		}
	}
	return m.playForTime(options)
}

// playForTime heads for the most room and packs it tightly, in the hope that the
// tail opens a way out.
func (m *mind) playForTime(options []option) engine.Direction {
	for i, o := range options {
		cell := m.view.next(o.move)
		options[i].appeal = float64(4*m.view.room(cell) + m.view.blockedSides(cell))
	}
	return slices.MaxFunc(options, func(a, b option) int { return cmp.Compare(a.appeal, b.appeal) }).move
}

func (m *mind) keepTime() {
	m.hungryFor++
	if m.game.Length() == m.length {
		return
	}
	m.length, m.hungryFor, m.darting = m.game.Length(), 0, false
	m.noticeAt = m.delay + m.rng.IntN(m.spread)
	m.habitFor = m.length/2 + m.rng.IntN(m.length)
	if m.Style == Coiling {
		m.habitFor /= 2
	}
}

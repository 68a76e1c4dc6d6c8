package audit

import (
	"math/bits"
	"slices"

	"github.com/snakeproof/snakeproof/engine"
)

const openingLength = 3

// nowhere is the cell of an apple whose place is not known.
var nowhere = engine.Cell{X: -1, Y: -1}

// model is a plain Snake engine that can be given a client's bugs, so that package
// engine needs none. It never decides a verdict. With no bug it plays as the engine
// does, and a test holds it to the conformance vectors.
type model struct {
	variant
	board engine.Board
	game  uint32

	heading engine.Direction
	queue   []engine.Direction
	started bool
	outcome engine.Outcome

	head, vacated engine.Cell
	body          [][2]uint8 // a ring of x and y, from the tail on
	tail, length  int
	rows          []uint64 // a bit for each cell that the snake is on
	owesGrowth    bool

	ticks, eaten, lastAppleTick int
	apples                      []placement
}

func newModel(board engine.Board, game uint32, v variant) *model {
	if v.opening == nil {
		v.opening = openingByRules
	}
	if v.place == nil {
		v.place = placeByRules
	}
	if v.score == nil {
		v.score = scoreOfApples
	}
	m := &model{
		variant: v, board: board, game: game, heading: engine.Right, outcome: engine.Unfinished,
		body: make([][2]uint8, 1<<bits.Len(uint(board.Cells()))), rows: make([]uint64, board.Height),
	}
	head := v.opening(board)
	for behind := openingLength - 1; behind >= 0; behind-- {
		m.pushHead(engine.Cell{X: head.X - behind, Y: head.Y})
	}
	m.placeApple()
	return m
}

func (m *model) press(key engine.Direction) {
	last := m.heading
	if len(m.queue) > 0 {
		last = m.queue[len(m.queue)-1]
	}
	if key == last.Opposite() {
		return
	}
	m.started = true
	if key != last && len(m.queue) < 2 {
		m.queue = append(m.queue, key)
	}
}

// tick reports whether the clock was running.
func (m *model) tick() bool {
	if !m.started || m.outcome != engine.Unfinished {
		return false
	}
	m.ticks++
	if len(m.queue) > 0 {
		m.heading = m.queue[0]
		m.queue = append(m.queue[:0], m.queue[1:]...)
	}
	target := m.head.Step(m.heading)
	if m.wallsWrap {
		target = engine.Cell{X: wrap(target.X, m.board.Width), Y: wrap(target.Y, m.board.Height)}
	}
	switch {
	case !m.board.Contains(target):
		m.outcome = engine.Wall
	case m.occupied(target) && (target != m.tailCell() || m.tailIsFatal || m.owesGrowth):
		m.outcome = engine.Self
	default:
		m.move(target)
	}
	return true
}

func (m *model) move(target engine.Cell) {
	apple := &m.apples[m.eaten]
	eats := target == apple.cell || apple.cell == nowhere && m.eaten < len(m.eatsOn) && m.eatsOn[m.eaten] == m.ticks
	grows := eats
	if m.growsLate {
		grows, m.owesGrowth = m.owesGrowth, eats
	}
	if !grows {
		m.popTail()
	}
	m.pushHead(target)
	if eats {
		apple.cell, apple.eatenOn = target, m.ticks
		m.eaten, m.lastAppleTick = m.eaten+1, m.ticks
	}
	switch {
	case m.free() == 0:
		m.outcome = engine.Won
	case eats:
		m.placeApple()
	}
}

func (m *model) placeApple() {
	grown := m
	if m.owesGrowth { // By the rules the tail would not have moved.
		grown = new(*m)
		grown.rows = slices.Clone(m.rows)
		grown.rows[m.vacated.Y] |= 1 << m.vacated.X
		grown.length++
	}
	m.apples = append(m.apples, placement{cell: m.place(m), byRules: placeByRules(grown)})
}

func (m *model) result() engine.Result {
	return engine.Result{
		Score: m.score(m.eaten, m.length), Length: m.length, Apples: m.eaten,
		Ticks: m.ticks, LastAppleTick: m.lastAppleTick, Outcome: m.outcome,
	}
}

func (m *model) pushHead(c engine.Cell) {
	m.head = c
	m.body[(m.tail+m.length)&(len(m.body)-1)] = [2]uint8{uint8(c.X), uint8(c.Y)}
	m.rows[c.Y] |= 1 << c.X
	m.length++
}

func (m *model) popTail() {
	m.vacated = m.tailCell()
	m.rows[m.vacated.Y] &^= 1 << m.vacated.X
	m.tail = (m.tail + 1) & (len(m.body) - 1)
	m.length--
}

func (m *model) tailCell() engine.Cell {
	return engine.Cell{X: int(m.body[m.tail][0]), Y: int(m.body[m.tail][1])}
}

func (m *model) occupied(c engine.Cell) bool { return m.rows[c.Y]>>c.X&1 == 1 }

func (m *model) free() int { return m.board.Cells() - m.length }

// freeCell returns the free cell with the given index, in reading order.
func (m *model) freeCell(index int) engine.Cell {
	for y, row := range m.rows {
		if free := m.board.Width - bits.OnesCount64(row); index >= free {
			index -= free
			continue
		}
		for range index {
			row |= row + 1 // sets the lowest clear bit
		}
		return engine.Cell{X: bits.TrailingZeros64(^row), Y: y}
	}
	return nowhere
}

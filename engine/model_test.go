package engine_test

import (
	"cmp"
	"slices"

	"github.com/snakeproof/snakeproof/engine"
)

// model is the rules written out line by line, with lists and no regard for
// speed. It shares only types with the engine.
type model struct {
	width, height int
	rules         engine.Rules
	number        uint32
	owed          int
	headless      bool          // The snake is on one cell, and has not moved.
	snake         []engine.Cell // head first
	heading       engine.Direction
	queue         []engine.Direction
	apple         engine.Cell
	started       bool
	result        engine.Result
}

var (
	offsets = map[engine.Direction]engine.Cell{
		engine.Up: {Y: -1}, engine.Down: {Y: 1}, engine.Left: {X: -1}, engine.Right: {X: 1},
	}
	opposites = map[engine.Direction]engine.Direction{
		engine.Up: engine.Down, engine.Down: engine.Up, engine.Left: engine.Right, engine.Right: engine.Left,
	}
)

func newModel(board engine.Board, rules engine.Rules, number uint32) *model {
	x, y := board.Width/3, board.Height/2
	m := &model{
		width: board.Width, height: board.Height, rules: rules, number: number,
		snake:   []engine.Cell{{X: x, Y: y}, {X: x - 1, Y: y}, {X: x - 2, Y: y}},
		heading: engine.Right,
		result:  engine.Result{Length: 3, Outcome: engine.Unfinished},
	}
	if cells := rules.Snake.Cells(); len(cells) > 0 {
		m.result.Length = len(cells)
		m.snake = slices.Compact(cells)
		m.owed, m.headless = m.result.Length-len(m.snake), len(m.snake) == 1
		for d, offset := range offsets {
			if !m.headless && offset == (engine.Cell{X: m.snake[0].X - m.snake[1].X, Y: m.snake[0].Y - m.snake[1].Y}) {
				m.heading = d
			}
		}
	}
	m.placeApple()
	return m
}

func (m *model) over() bool { return m.result.Outcome != engine.Unfinished }

func (m *model) press(key engine.Direction) engine.Fate {
	last := m.heading
	if len(m.queue) > 0 {
		last = m.queue[len(m.queue)-1]
	}
	switch {
	case m.over():
		return engine.AfterEnd
	case m.headless && len(m.queue) == 0: // Any first press is queued.
	case key == last:
		m.started = true
		return engine.Straight
	case key == opposites[last]:
		return engine.Reverse
	case len(m.queue) == 2:
		return engine.QueueFull
	}
	m.queue = append(m.queue, key)
	m.started = true
	return engine.Queued
}

func (m *model) tick() bool {
	if !m.started || m.over() {
		return false
	}
	m.result.Ticks++
	if len(m.queue) > 0 {
		m.heading, m.queue = m.queue[0], m.queue[1:]
	}
	m.headless = false
	target := engine.Cell{X: m.snake[0].X + offsets[m.heading].X, Y: m.snake[0].Y + offsets[m.heading].Y}
	if m.rules.Wrap {
		target = engine.Cell{X: (target.X + m.width) % m.width, Y: (target.Y + m.height) % m.height}
	}
	if target.X < 0 || target.Y < 0 || target.X >= m.width || target.Y >= m.height {
		m.result.Outcome = engine.Wall
		return true
	}
	tailGivesWay := target == m.snake[len(m.snake)-1] && m.owed == 0 && !m.rules.SolidTail
	if slices.Contains(m.snake, target) && !tailGivesWay {
		m.result.Outcome = engine.Self
		return true
	}
	growth := cmp.Or(m.rules.Growth, 1)
	if target == m.apple && !m.rules.GrowLate {
		m.owed += growth
	}
	if m.owed > 0 {
		m.owed--
	} else {
		m.snake = m.snake[:len(m.snake)-1]
	}
	m.snake = slices.Insert(m.snake, 0, target)
	if target != m.apple {
		return true
	}
	if m.rules.GrowLate {
		m.owed += growth
	}
	m.result.Length += growth
	m.result.Apples++
	m.result.Score += cmp.Or(m.rules.Points, m.result.Length)
	m.result.LastAppleTick = m.result.Ticks
	if len(m.snake) == m.width*m.height {
		m.result.Outcome = engine.Won
	} else {
		m.placeApple()
	}
	return true
}

func (m *model) placeApple() {
	var free []engine.Cell
	for y := range m.height {
		for x := range m.width {
			if cell := (engine.Cell{X: x, Y: y}); !slices.Contains(m.snake, cell) {
				free = append(free, cell)
			}
		}
	}
	mix := func(x uint64) uint64 {
		x = (x ^ x>>16) * 0x85EBCA6B % (1 << 32)
		x = (x ^ x>>13) * 0xC2B2AE35 % (1 << 32)
		return x ^ x>>16
	}
	draw := mix((mix(uint64(m.number)) + 0x9E3779B9*uint64(m.result.Apples+1)) % (1 << 32))
	m.apple = free[draw*uint64(len(free))/(1<<32)]
}

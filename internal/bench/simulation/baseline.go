package main

import (
	"slices"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

type point struct{ x, y int }

var offsets = [4]point{engine.Up: {0, -1}, engine.Right: {1, 0}, engine.Down: {0, 1}, engine.Left: {-1, 0}}

// plainGame is the baseline, a Snake engine as it is usually written: a grid of
// booleans, a ring buffer, and a scan of the board for each apple. It is spared
// the log and the queue of turns, and is given the heading of each tick.
type plainGame struct {
	width, height int
	rules         engine.Rules
	number        uint32
	occupied      []bool
	ring          []point
	head, tail    int // indexes into ring
	length        int // of the ring's part in use
	owed, apples  int
	apple         point
}

// playPlainly plays the moves of a replay's game, and returns the ticks played and the apples eaten.
func playPlainly(r replay.Replay, moves []engine.Direction) (ticks, apples int) {
	g := plainGame{
		width: r.Board.Width, height: r.Board.Height, rules: r.Rules, number: r.Game,
		occupied: make([]bool, r.Board.Cells()), ring: make([]point, r.Board.Cells()), head: -1,
	}
	opening := r.Rules.Opening(r.Board)
	for _, c := range slices.Backward(slices.Compact(opening.Cells())) {
		g.pushHead(point{c.X, c.Y})
	}
	g.owed = opening.Len() - g.length
	g.placeApple()
	for _, move := range moves {
		ticks++
		if !g.step(move) {
			break
		}
	}
	return ticks, g.apples
}

// step reports whether the game goes on.
func (g *plainGame) step(move engine.Direction) bool {
	head, offset := g.ring[g.head], offsets[move]
	target := point{head.x + offset.x, head.y + offset.y}
	if target.x < 0 || target.x >= g.width || target.y < 0 || target.y >= g.height {
		if !g.rules.Wrap {
			return false
		}
		target = point{(target.x + g.width) % g.width, (target.y + g.height) % g.height}
	}
	if g.occupied[target.y*g.width+target.x] && (target != g.ring[g.tail] || g.owed > 0 || g.rules.SolidTail) {
		return false
	}
	if g.owed > 0 || target == g.apple && !g.rules.GrowLate {
		g.owed--
	} else {
		g.popTail()
	}
	if g.pushHead(target); target != g.apple {
		return true
	}
	g.owed, g.apples = g.owed+max(g.rules.Growth, 1), g.apples+1
	if g.length == len(g.occupied) {
		return false
	}
	g.placeApple()
	return true
}

func (g *plainGame) pushHead(p point) {
	if g.head++; g.head == len(g.ring) {
		g.head = 0
	}
	g.ring[g.head] = p
	g.occupied[p.y*g.width+p.x] = true
	g.length++
}

func (g *plainGame) popTail() {
	p := g.ring[g.tail]
	g.occupied[p.y*g.width+p.x] = false
	if g.tail++; g.tail == len(g.ring) {
		g.tail = 0
	}
	g.length--
}

func (g *plainGame) placeApple() {
	draw := murmur(murmur(g.number) + 0x9E3779B9*uint32(g.apples+1))
	index := int(uint64(draw) * uint64(len(g.occupied)-g.length) >> 32)
	for i, occupied := range g.occupied {
		if occupied {
			continue
		}
		if index == 0 {
			g.apple = point{i % g.width, i / g.width}
			return
		}
		index--
	}
}

func murmur(x uint32) uint32 {
	x ^= x >> 16
	x *= 0x85EBCA6B
	x ^= x >> 13
	x *= 0xC2B2AE35
	return x ^ x>>16
}

// headings decodes a replay for the baseline, by watching it.
type headings []engine.Direction

var _ replay.Observer = (*headings)(nil)

func (*headings) Pressed(*engine.Game, engine.Direction, engine.Fate) {}

func (h *headings) Ticked(g *engine.Game) { *h = append(*h, g.Heading()) }

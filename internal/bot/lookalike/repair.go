package lookalike

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/snakeproof/snakeproof/engine"
)

// A tieBreak chooses among steps that are equally near the apple.
type tieBreak int

const (
	straightOn tieBreak = iota
	longerAxis
	anyWay
	inFixedOrder
	hugBody
)

// repair redraws its tour to step towards the apple whenever it can.
type repair struct {
	ties        tieBreak
	roundabouts bool // keep to the one-way lanes of a maze's tour
}

func (r repair) drive(g *engine.Game, t tour, rng *rand.Rand) driver {
	allowed := func(_, _ int) bool { return true }
	if r.roundabouts {
		allowed = lanesOf(t)
	}
	maySwap := func(a, b int) bool {
		return !g.Occupied(t.cell(a)) && !g.Occupied(t.cell(b)) && allowed(a, t.next[b]) && allowed(b, t.next[a])
	}
	return func() int {
		head := t.index(g.Head())
		// Leaving the tour alone reaches any apple, so that rules out circling for ever.
		if hungryFor := g.Ticks() - g.Result().LastAppleTick; g.Ticks() < g.Length() || hungryFor > len(t.next) {
			return t.next[head]
		}
		for _, c := range r.wishes(g, t.grid, rng) {
			if allowed(head, c) && t.relink(head, c, maySwap) {
				break
			}
		}
		return t.next[head]
	}
}

// wishes lists the head's free neighbours, best first.
func (r repair) wishes(g *engine.Game, board grid, rng *rand.Rand) []int {
	apple, _ := g.Apple()
	type wish struct{ cell, distance, tie int }
	var wishes []wish
	for c := range board.neighbours(board.index(g.Head())) {
		cell := board.cell(c)
		if g.Occupied(cell) {
			continue
		}
		w := wish{cell: c, distance: board.distance(c, board.index(apple))}
		switch dx, dy := apple.X-cell.X, apple.Y-cell.Y; r.ties {
		case straightOn:
			w.tie = board.distance(c, board.index(g.Head().Step(g.Heading())))
		case longerAxis:
			w.tie = dx*dx + dy*dy
		case anyWay:
			w.tie = rng.Int()
		}
		wishes = append(wishes, w)
	}
	slices.SortStableFunc(wishes, func(a, b wish) int {
		return cmp.Or(cmp.Compare(a.distance, b.distance), cmp.Compare(a.tie, b.tie))
	})
	cells := make([]int, len(wishes))
	for i, w := range wishes {
		cells[i] = w.cell
	}
	return cells
}

// lanesOf reports which steps go the way that a maze's tour drives its blocks.
func lanesOf(t tour) func(from, to int) bool {
	clockwise := t.next[0] == 1
	return func(from, to int) bool {
		a, b := t.cell(from), t.cell(to)
		if a.Y == b.Y {
			return clockwise == ((b.X > a.X) == (a.Y%2 == 0))
		}
		return clockwise == ((b.Y < a.Y) == (a.X%2 == 0))
	}
}

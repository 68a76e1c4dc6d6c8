package evidence

import (
	"testing"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/scripted"
)

// splitChecker compares the look around the head with a flood of the whole board.
type splitChecker struct {
	*Watcher
	t      *testing.T
	splits int
}

func (c *splitChecker) Ticked(g *engine.Game) {
	c.Watcher.Ticked(g)
	if g.Over() || g.Ticks() < g.Length() {
		return
	}
	got, want := c.trail.splitFreeCells(c.trail.now-int32(g.Length())+1), roomsBesideHead(g) > 1
	if got != want {
		c.t.Fatalf("game %d, tick %d: split is %t, want %t", g.Number(), g.Ticks(), got, want)
	}
	if want {
		c.splits++
	}
}

func roomsBesideHead(g *engine.Game) int {
	seen := map[engine.Cell]bool{}
	var flood func(engine.Cell) bool
	flood = func(c engine.Cell) bool {
		if seen[c] || !g.Board().Contains(c) || g.Occupied(c) {
			return false
		}
		seen[c] = true
		for d := range engine.Direction(4) {
			flood(c.Step(d))
		}
		return true
	}
	rooms := 0
	for d := range engine.Direction(4) {
		if flood(g.Head().Step(d)) {
			rooms++
		}
	}
	return rooms
}

func TestSplitFreeCellsAgreesWithAFlood(t *testing.T) {
	splits := 0
	for seed := range uint64(100) {
		r, err := scripted.Play(engine.Board{Width: 9, Height: 7}, uint32(seed+1), seed)
		if err != nil {
			t.Fatal(err)
		}
		c := &splitChecker{Watcher: NewWatcher(r), t: t}
		r.Verify(c)
		splits += c.splits
	}
	if splits < 1000 {
		t.Errorf("only %d splits were compared", splits)
	}
}

func TestLeftDeadEnd(t *testing.T) {
	const u, r, d, l = engine.Up, engine.Right, engine.Down, engine.Left
	for _, tc := range []struct {
		name   string
		path   []engine.Direction // from (4,6)
		length int
		want   bool
	}{
		{"a U-turn round one cell", []engine.Direction{r, r, u, u, l, l}, 7, true},
		{"the same with the tail beside that cell", []engine.Direction{r, r, u, u, l, l}, 6, false},
		{"a U-turn round two cells", []engine.Direction{r, r, u, u, u, l, l}, 8, false},
		{"a tight U-turn", []engine.Direction{r, r, d, l, l}, 6, false},
	} {
		g, err := engine.New(engine.Board{Width: 12, Height: 12}, 1)
		if err != nil {
			t.Fatal(err)
		}
		trail := newTrail(g)
		for _, step := range tc.path {
			trail.advance(step, new(leg))
		}
		if got := trail.leftDeadEnd(trail.now - int32(tc.length) + 1); got != tc.want {
			t.Errorf("%s: dead end is %t, want %t", tc.name, got, tc.want)
		}
	}
}

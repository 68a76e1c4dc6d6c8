package bot

import (
	"math/rand/v2"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
)

func requireTour(t *testing.T, b engine.Board, tour []engine.Cell) {
	t.Helper()
	if len(tour) != b.Cells() {
		t.Fatalf("a tour of %s has %d cells", b, len(tour))
	}
	seen := make([]bool, b.Cells())
	for i, c := range tour {
		if !b.Contains(c) || seen[c.Y*b.Width+c.X] {
			t.Fatalf("a tour of %s has %v off the board, or twice", b, c)
		}
		seen[c.Y*b.Width+c.X] = true
		if next := tour[(i+1)%len(tour)]; manhattan(c, next) != 1 {
			t.Fatalf("a tour of %s jumps from %v to %v", b, c, next)
		}
	}
}

func TestEveryTourVisitsEachCellOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, b := range boardsUpTo(64) {
		if needCycle(b) == nil {
			requireTour(t, b, zigZag(b))
		}
		if needBlocks(b) == nil {
			requireTour(t, b, growMaze(b, random).walk())
		}
	}
}

func TestAMazeFor30x30Takes85Bytes(t *testing.T) {
	if m := growMaze(board(30, 30), rand.New(rand.NewPCG(1, 2))); len(m.bits) != 85 {
		t.Errorf("it takes %d", len(m.bits))
	}
}

// requireSafeCycle checks what makes a cycle agent unbeatable: a whole tour, with the snake in its order.
func requireSafeCycle(t *testing.T, g *engine.Game, c *cycle) {
	t.Helper()
	tour := make([]engine.Cell, len(c.squares))
	for i, s := range c.squares {
		if tour[i] = c.cell(s); c.place[s] != i {
			t.Fatalf("tick %d: %v is at %d but numbered %d", g.Ticks(), tour[i], i, c.place[s])
		}
	}
	requireTour(t, g.Board(), tour)
	previous := len(tour)
	for cell := range g.Body() {
		fromTail := c.distance(c.square(g.Tail()), c.square(cell))
		if fromTail >= previous {
			t.Fatalf("%s tick %d: %v is out of cycle order", g.Board(), g.Ticks(), cell)
		}
		previous = fromTail
	}
}

func TestShortcutsAndRepairsKeepTheCycleSafe(t *testing.T) {
	for _, b := range boardsUpTo(10) {
		for _, name := range []string{"zig-zag-cut", "phc", "dhcr"} {
			if Check(name, b, engine.Rules{}) != nil {
				continue
			}
			g, a := start(t, name, b, 914)
			var c *cycle
			switch a := a.(type) {
			case cutter:
				c = a.cycle
			case *repairer:
				c = a.cycle
			}
			for !g.Over() {
				requireSafeCycle(t, g, c)
				move(g, a.steer())
			}
		}
	}
}

func TestAStarvingRepairerLeavesItsCycleAlone(t *testing.T) {
	g, _ := start(t, "dhcr", board(12, 12), 914)
	starve(t, g)
	a := newRepairer(g, zigZag(g.Board()))
	for want := a.cycle.distance(a.cycle.square(g.Head()), a.cycle.apple(g)); want > 0; want-- {
		if g.Length() != 3 {
			t.Fatalf("it ate %d ticks before the cycle reaches the apple", want)
		}
		move(g, a.steer())
	}
	if g.Length() != 4 {
		t.Error("it did not eat where the cycle reaches the apple")
	}
}

// starve circles the opening snake in one 2x2 block for over a lap of the board.
func starve(t *testing.T, g *engine.Game) {
	t.Helper()
	for !starving(g) {
		for _, way := range []engine.Direction{engine.Up, engine.Left, engine.Down, engine.Right} {
			move(g, way)
		}
		if g.Length() != 3 || g.Over() {
			t.Fatalf("circling came to %+v", g.Result())
		}
	}
}

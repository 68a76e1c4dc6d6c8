package evidence

import (
	"testing"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot/scripted"
	"github.com/snakeproof/snakeproof/replay"
)

// afterEachMove is an observer.
type afterEachMove func(*engine.Game)

func (afterEachMove) Pressed(*engine.Game, engine.Direction, engine.Fate) {}

func (visit afterEachMove) Ticked(g *engine.Game) {
	if !g.Over() {
		visit(g)
	}
}

func playScripted(t *testing.T, rules engine.Rules, board engine.Board, seed uint64) replay.Replay {
	t.Helper()
	r, err := scripted.New(seed).PlayBy(rules, board, uint32(seed+1))
	if err != nil {
		t.Fatal(err)
	}
	return r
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
		rules := engine.Rules{Growth: 1 + int(seed%3), GrowLate: seed%2 == 0}
		r := playScripted(t, rules, engine.Board{Width: 9, Height: 7}, seed)
		trail, apples := newTrail(r.Board, rules), 0
		growsBefore, growsAfter := growthAround(rules)
		r.Verify(afterEachMove(func(g *engine.Game) {
			trail.owed += growsBefore * (g.Apples() - apples)
			trail.advance(g.Heading(), new(leg))
			trail.owed += growsAfter * (g.Apples() - apples)
			apples = g.Apples()
			got, want := trail.splitFreeCells(), roomsBesideHead(g) > 1
			if g.Ticks() >= g.Length() && got != want {
				t.Fatalf("game %d, tick %d: split is %t, want %t", g.Number(), g.Ticks(), got, want)
			}
			if want {
				splits++
			}
		}))
	}
	if splits < 500 {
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
		trail := newTrail(engine.Board{Width: 12, Height: 12}, engine.Rules{})
		trail.owed = tc.length - 3
		for _, step := range tc.path {
			trail.advance(step, new(leg))
		}
		if got := trail.leftDeadEnd(); got != tc.want {
			t.Errorf("%s: dead end is %t, want %t", tc.name, got, tc.want)
		}
	}
}

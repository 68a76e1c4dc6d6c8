package evidence

import (
	"testing"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot/scripted"
	"github.com/snakeproof/snakeproof/replay"
)

// follow plays r, and calls visit after each move with the game and a trail of it.
func follow(r replay.Replay, visit func(*engine.Game, *trail)) {
	r.Verify(&follower{newTrail(r.Board), visit})
}

type follower struct {
	trail trail
	visit func(*engine.Game, *trail)
}

func (*follower) Pressed(*engine.Game, engine.Direction, engine.Fate) {}

func (f *follower) Ticked(g *engine.Game) {
	if !g.Over() {
		f.trail.advance(g.Heading(), new(leg))
		f.visit(g, &f.trail)
	}
}

func playScripted(t *testing.T, board engine.Board, seed uint64) replay.Replay {
	t.Helper()
	r, err := scripted.Play(board, uint32(seed+1), seed)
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
		follow(playScripted(t, engine.Board{Width: 9, Height: 7}, seed), func(g *engine.Game, trail *trail) {
			got, want := trail.splitFreeCells(trail.tailEntered(g.Length())), roomsBesideHead(g) > 1
			if g.Ticks() >= g.Length() && got != want {
				t.Fatalf("game %d, tick %d: split is %t, want %t", g.Number(), g.Ticks(), got, want)
			}
			if want {
				splits++
			}
		})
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
		trail := newTrail(engine.Board{Width: 12, Height: 12})
		for _, step := range tc.path {
			trail.advance(step, new(leg))
		}
		if got := trail.leftDeadEnd(trail.tailEntered(tc.length)); got != tc.want {
			t.Errorf("%s: dead end is %t, want %t", tc.name, got, tc.want)
		}
	}
}

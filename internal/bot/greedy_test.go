package bot

import (
	"testing"

	"github.com/snakeproof/snakeproof/engine"
)

func TestGreedyTakesAShortestRoute(t *testing.T) {
	// Game 914 opens with the head on (4,6) and the apple on (11,7).
	if _, result := playVerified(t, "greedy", board(12, 12), 914, Options{StopAtLength: 4}); result.Ticks != 8 {
		t.Errorf("the first apple took %d ticks, want 8", result.Ticks)
	}
}

func TestGreedyDiesOnlyWhenBoxedIn(t *testing.T) {
	for _, b := range []engine.Board{board(9, 9), board(30, 30)} {
		for game := range uint32(100) {
			g, a := start(t, "greedy", b, game+1)
			for !g.Over() {
				move(g, a.steer())
			}
			for way := range engine.Direction(4) {
				if c := g.Head().Step(way); b.Contains(c) && (!g.Occupied(c) || c == g.Tail()) {
					t.Errorf("%s game %d ended with %+v, though %v was open", b, game+1, g.Result(), c)
				}
			}
		}
	}
}

func TestAStarvingGreedyCrashes(t *testing.T) {
	g, a := start(t, "greedy", board(12, 12), 914)
	starve(t, g)
	for !g.Over() {
		move(g, a.steer())
	}
	if result := g.Result(); result.Outcome != engine.Wall || result.Apples != 0 {
		t.Errorf("it ended with %+v", result)
	}
}

package bot

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
)

// start opens a game with an agent, for tests that watch it tick by tick.
func start(t testing.TB, name string, b engine.Board, game uint32) (*engine.Game, agent) {
	t.Helper()
	k, err := choose(name, b, engine.Rules{})
	if err != nil {
		t.Fatal(err)
	}
	g, err := engine.New(b, game)
	if err != nil {
		t.Fatal(err)
	}
	return g, k.start(g, rand.New(rand.NewPCG(uint64(game), 0)))
}

func move(g *engine.Game, way engine.Direction) {
	g.Press(way)
	g.Tick()
}

func TestAgentsAllocateNothingInPlay(t *testing.T) {
	for _, name := range Names() {
		// The count includes whatever the runtime allocates meanwhile, so the fewest of three games is taken.
		var counts []float64
		for range 3 {
			g, a := start(t, name, board(30, 30), 1)
			counts = append(counts, testing.AllocsPerRun(1, func() {
				for range 300 {
					move(g, a.steer())
				}
			}))
			if g.Over() {
				t.Fatalf("%s: the game ended at %+v", name, g.Result())
			}
		}
		if slices.Min(counts) > 0 {
			t.Errorf("%s: %v allocations in 300 ticks", name, counts)
		}
	}
}

// BenchmarkShortcut shows that choosing a shortcut costs the same at any length.
func BenchmarkShortcut(b *testing.B) {
	for _, length := range []int{4, 2000} {
		b.Run(fmt.Sprintf("length=%d", length), func(b *testing.B) {
			g, a := start(b, "phc", board(64, 64), 1)
			for g.Length() < length {
				move(g, a.steer())
			}
			for b.Loop() {
				a.steer()
			}
		})
	}
}

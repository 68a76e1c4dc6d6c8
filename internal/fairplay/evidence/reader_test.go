package evidence

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// mash presses keys at random, but never lets the snake die, and returns its moves.
func mash(t *testing.T, rng *rand.Rand, pressChance float64) (replay.Replay, []engine.Direction) {
	t.Helper()
	recorder, err := replay.NewRecorder(engine.Board{Width: 64, Height: 64}, 1+rng.Uint32N(1000), replay.Steady)
	if err != nil {
		t.Fatal(err)
	}
	var moves []engine.Direction
	for tries := 0; len(moves) < 2000 && tries < 20_000; tries++ {
		trial := *recorder.Game()
		if rng.Float64() < pressChance || !trial.Tick() || trial.Over() {
			recorder.Press(engine.Direction(rng.IntN(4)))
			continue
		}
		recorder.Tick()
		moves = append(moves, trial.Heading())
	}
	return recorder.Replay(), moves
}

func TestMoveReaderAgreesWithTheEngine(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	compared := 0
	for i := range 90 {
		r, want := mash(t, rng, []float64{0.01, 0.3, 0.7}[i%3])
		var got []engine.Direction
		for reader := newMoveReader(r.Inputs); len(got) < len(want); {
			got = append(got, reader.read(min(1+rng.IntN(700), len(want)-len(got)))...)
		}
		if !slices.Equal(got, want) {
			t.Fatalf("%s reads as %v, want %v", r.Inputs, got, want)
		}
		compared += len(want)
	}
	if compared < 10_000 {
		t.Errorf("only %d moves were compared", compared)
	}
}

func TestTheOpeningIsTheEngines(t *testing.T) {
	for side := 6; side <= 64; side++ {
		board := engine.Board{Width: side, Height: 70 - side}
		g, err := engine.New(board, 1)
		if err != nil {
			t.Fatal(err)
		}
		if s := newSnake(board, g.Length()); s.head != g.Head() || s.cell(0) != g.Tail() || newTrail(board).at != s.head {
			t.Errorf("on %s the snake lies from %v to %v, want %v to %v", board, s.head, s.cell(0), g.Head(), g.Tail())
		}
	}
}

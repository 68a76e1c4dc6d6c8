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
	board := engine.Board{Width: 64, Height: 64}
	recorder, err := replay.Replay{Board: board, Rules: anyRules(t, rng, board), Game: 1 + rng.Uint32N(99)}.NewRecorder()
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
		for reader := newMoveReader(r); len(got) < len(want); {
			got = append(got, reader.read())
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

// anyRules draws rules with an opening of one to five cells, some of them perhaps owed.
func anyRules(t *testing.T, rng *rand.Rand, board engine.Board) engine.Rules {
	t.Helper()
	cells, back := []engine.Cell{{X: 2 + rng.IntN(board.Width-4), Y: 2}}, engine.Direction(rng.IntN(4))
	for range rng.IntN(3) {
		cells = append(cells, cells[len(cells)-1].Step(back))
	}
	opening, err := engine.NewOpening(append(cells, slices.Repeat(cells[len(cells)-1:], rng.IntN(3))...)...)
	if err != nil {
		t.Fatal(err)
	}
	toss := func() bool { return rng.IntN(2) == 0 }
	return engine.Rules{Snake: opening, Wrap: toss(), Growth: 1 + rng.IntN(4), GrowLate: toss(), SolidTail: toss()}
}

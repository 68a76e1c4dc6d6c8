package lookalike

import (
	"math/rand/v2"
	"slices"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// A Copy is a way to disguise someone else's run.
type Copy struct {
	// Apples is the number of apples after which the copy stops, if the original has more.
	Apples int
	// EditEvery is the number of apples in which one corner is swapped, or 0 for none.
	EditEvery int
}

// Of copies a verified run. It swaps only corners that leave the later apples
// where they were, and makes no edit among apples that offer no such corner.
func (c Copy) Of(original replay.Replay, rng *rand.Rand) replay.Replay {
	var path pathObserver
	original.Verify(&path)
	path.eatenAt = path.eatenAt[:min(c.Apples, len(path.eatenAt))]
	starts := append([]int{0}, path.eatenAt...)
	moves := path.moves[:starts[len(starts)-1]]

	for first := 0; c.EditEvery > 0 && first+c.EditEvery < len(starts); first += c.EditEvery {
		from, to := starts[first], starts[first+c.EditEvery]
		for _, offset := range rng.Perm(to - from - 1) {
			i := from + offset
			if moves[i] == moves[i+1] {
				continue
			}
			moves[i], moves[i+1] = moves[i+1], moves[i]
			if eatsAt(original, moves, path.eatenAt) {
				break
			}
			moves[i], moves[i+1] = moves[i+1], moves[i]
		}
	}
	copied, _ := record(original.Board, original.Game, moves) // the original's deal is valid
	return copied
}

// eatsAt reports whether the moves can be played, and eat on the given ticks.
func eatsAt(deal replay.Replay, moves []engine.Direction, ticks []int) bool {
	g, _ := engine.New(deal.Board, deal.Game)
	log := make([]byte, 0, 2*len(moves))
	for _, d := range moves {
		log = append(log, d.String()[0], '1')
	}
	eatenAt, ok := g.Play(string(log))
	return ok && slices.Equal(eatenAt, ticks)
}

// record plays the moves with a press on every tick.
func record(board engine.Board, game uint32, moves []engine.Direction) (replay.Replay, error) {
	recorder, err := replay.NewRecorder(board, game, replay.Steady)
	if err != nil {
		return replay.Replay{}, err
	}
	for _, d := range moves {
		recorder.Press(d)
		recorder.Tick()
	}
	return recorder.Replay(), nil
}

type pathObserver struct {
	moves   []engine.Direction
	eatenAt []int
}

func (*pathObserver) Pressed(*engine.Game, engine.Direction, engine.Fate) {}

func (p *pathObserver) Ticked(g *engine.Game) {
	p.moves = append(p.moves, g.Heading())
	if g.Result().Apples > len(p.eatenAt) {
		p.eatenAt = append(p.eatenAt, g.Ticks())
	}
}

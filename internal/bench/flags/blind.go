package main

import (
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot/lookalike"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/replay"
)

type blind struct {
	Board  engine.Board `default:"12x12" help:"The board to play on."`
	Runs   int          `default:"100000" help:"Runs, each of another game."`
	Length int          `default:"60" help:"The length at which a run stops."`
}

// Run plays the search bots with one blind tick, on which they head for a cell
// chosen at random. They undo nothing, since that would be a rehearsal.
func (o blind) Run(out io.Writer) error {
	const batch = 1000 // runs held in memory at a time
	bots := lookalike.Searchers()
	var reached [5]int // runs by the power of ten that they reached, up to the threshold
	for done := 0; done < o.Runs; done += batch {
		findings, err := examine(min(batch, o.Runs-done), func(i int) (replay.Replay, error) {
			s := bots[i%len(bots)]
			s.Delay, s.NoUndo = 1, true
			return s.Play(o.Board, uint32(done+i+1), 1, o.Length)
		})
		if err != nil {
			return err
		}
		for _, f := range findings {
			for power := range min(len(reached), 1+int(reactionOf(f))) {
				reached[power]++
			}
		}
	}

	t := newTable(out, fmt.Sprintf("%d blind runs on %s, to length %d", o.Runs, o.Board, o.Length), "wealth", "runs that reached it", "bound")
	var miss error
	for power := 1; power < len(reached); power++ {
		wealth := math.Pow10(power)
		bound := float64(o.Runs) / wealth
		t.row(wealth, reached[power], bound)
		if float64(reached[power]) > bound {
			miss = fmt.Errorf("%d runs reached %g, which is over the bound", reached[power], wealth)
		}
	}
	return errors.Join(miss, t.Flush())
}

func reactionOf(f finding) float64 {
	for _, r := range f.Readings() {
		if r.Name == evidence.FlagReaction {
			return r.Value
		}
	}
	panic("the evidence has no reading for reaction")
}

package main

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot/lookalike"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/replay"
)

type solver struct {
	Board engine.Board `default:"12x12" help:"The board to play on."`
	Games int          `default:"100" help:"Games to play."`
	Feint int          `default:"3" help:"The solver steps away from one apple in so many."`
	Width int          `default:"60" help:"The plans that it keeps."`
}

func (o solver) Run(out io.Writer) error {
	const leastPercent, runsToFind = 85, 20
	games, err := examine(o.Games, func(i int) (replay.Replay, error) {
		return lookalike.Solver{FeintEvery: o.Feint, Width: o.Width}.Play(o.Board, uint32(i+1))
	})
	if err != nil {
		return err
	}
	foreseen := count(games, func(f finding) bool { return f.has(evidence.FlagForesight) })
	t := newTable(out, fmt.Sprintf("A solver on %s, games 1 to %d", o.Board, o.Games), "with foresight", foreseen)
	t.row("with reaction", count(games, reacts))
	t.row("median ticks", slices.SortedFunc(slices.Values(games), finding.byTicks)[o.Games/2].result.Ticks)
	if 100*foreseen < leastPercent*o.Games {
		err = errors.New("the solver gets foresight too seldom")
	}

	var foundAt []int
	for rest := slices.DeleteFunc(games, reacts); len(rest) >= runsToFind; {
		runs := 1 + slices.IndexFunc(carry(rest[:runsToFind]), func(reading float64) bool { return reading >= 4 })
		if runs == 0 {
			err = errors.Join(err, fmt.Errorf("the solver is not found within %d runs", runsToFind))
			break
		}
		foundAt, rest = append(foundAt, runs), rest[runs:]
	}
	t.row("runs without reaction until it is found", foundAt)
	return errors.Join(err, t.Flush())
}

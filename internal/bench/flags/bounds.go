package main

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/replay"
)

type bounds struct {
	Crowd   crowd `embed:""`
	Players int   `default:"300" help:"Players."`
	Runs    int   `default:"100" help:"Runs of each player, each of another game."`
}

// Run holds the wealth that honest play reaches against the bound of each bet.
func (o bounds) Run(out io.Writer) error {
	var reaction, foresight, allRuns, bestTenth []float64
	for player := range o.Players {
		runs, err := examine(o.Runs, func(i int) (replay.Replay, error) {
			return o.Crowd.play(player, uint32(player*o.Runs+i+1))
		})
		if err != nil {
			return err
		}
		for _, f := range runs {
			reaction = append(reaction, f.reading(evidence.FlagReaction))
			foresight = append(foresight, f.reading(evidence.FlagForesight))
		}
		allRuns = append(allRuns, slices.Max(carry(runs)))
		slices.SortStableFunc(runs, finding.byRank)
		bestTenth = append(bestTenth, slices.Max(carry(runs[:max(1, o.Runs/10)])))
	}

	title := fmt.Sprintf("%d %s players on %s, with %d runs each", o.Players, o.Crowd.Kind, o.Crowd.Board, o.Runs)
	t := newTable(out, title, "reached a wealth of", 1, 10, 100, 1000, 10000)
	return errors.Join(
		t.boundedRow("runs, by reaction", reaction),
		t.boundedRow("runs, by foresight", foresight),
		t.boundedRow("players, over all runs", allRuns),
		t.boundedRow("players, over their best tenth", bestTenth),
		t.Flush())
}

// boundedRow counts the readings that reach each power of ten. It fails if chance cannot explain a count.
func (t table) boundedRow(name string, readings []float64) (miss error) {
	cells := []any{name}
	for power := range 5 {
		reached := count(readings, func(r float64) bool { return r >= float64(power) })
		cells = append(cells, reached)
		if bound := float64(len(readings)) / math.Pow10(power); float64(reached) > bound+3*math.Sqrt(bound)+1 {
			miss = fmt.Errorf("%s: %d reached %g, which is over the bound", name, reached, math.Pow10(power))
		}
	}
	t.row(cells...)
	return miss
}

// carry returns a player's reading after each of their runs.
func carry(runs []finding) (readings []float64) {
	var carried []byte
	for _, f := range runs {
		_, carried = f.Verdict(0, carried)
		readings = append(readings, evidence.CarriedReading(carried).Value)
	}
	return readings
}

package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot/scripted"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/replay"
)

type players struct {
	Boards  []engine.Board `default:"12x12,16x16,20x20,30x30" help:"Boards to play on."`
	Players int            `default:"10000" help:"Players on each board."`
	Game    uint32         `default:"914" help:"The game number that they all play."`
}

func (o players) Run(out io.Writer) error {
	var misses []error
	for _, board := range o.Boards {
		findings, err := examine(o.Players, func(i int) (replay.Replay, error) { return scripted.Play(board, o.Game, uint64(i)) })
		if err != nil {
			return fmt.Errorf("scripted players on %s: %w", board, err)
		}
		flagged := count(findings, func(f finding) bool {
			return f.has(evidence.FlagCycle) || f.has(evidence.FlagMachinePrecision)
		})
		if flagged > 0 {
			misses = append(misses, fmt.Errorf("%d scripted players on %s are flagged", flagged, board))
		}

		t := newTable(out, fmt.Sprintf("%d scripted players on %s, all on game %d", o.Players, board, o.Game),
			"cycle or machine_precision", flagged)
		t.row("reaction", count(findings, reacts)) // up to 1 in 10,000 get it by chance
		t.row("copied", count(findings, newDeal().submit))
		t.row("ate 40 apples or more", count(findings, func(f finding) bool { return f.result.Apples >= 40 }))
		t.row("filled half the board", count(findings, func(f finding) bool { return 2*f.result.Length >= board.Cells() }))
		for _, r := range highestReadings(findings) {
			t.row("highest for "+r.Name, fmt.Sprintf("%.3g of %g", r.Value, r.Threshold))
		}
		if err := t.Flush(); err != nil {
			return err
		}
	}
	return errors.Join(misses...)
}

func highestReadings(findings []finding) []evidence.Reading {
	highest := new(evidence.Evidence).Readings()
	for _, f := range findings {
		for i, r := range f.Readings() {
			highest[i].Value = max(highest[i].Value, r.Value)
		}
	}
	return highest
}

package main

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/snakeproof/snakeproof/internal/evidence"
	"github.com/snakeproof/snakeproof/internal/scripted"
	"github.com/snakeproof/snakeproof/replay"
)

func measurePlayers(out io.Writer, o options) error {
	var misses []error
	for _, board := range o.Boards {
		findings, err := examine(o.Players, func(i int) (replay.Replay, error) { return scripted.Play(board, o.Game, uint64(i)) })
		if err != nil {
			return fmt.Errorf("scripted players on %s: %w", board, err)
		}
		flagged := count(findings, func(f finding) bool { return len(f.flags) > 0 })
		if flagged > 0 {
			misses = append(misses, fmt.Errorf("%d scripted players on %s are flagged", flagged, board))
		}

		t := newTable(out, fmt.Sprintf("%d scripted players on %s, all on game %d", o.Players, board, o.Game),
			"cycle or machine_precision", flagged)
		t.row("copied", countCopied(findings))
		t.row("long enough to be copied", count(findings, func(f finding) bool { return len(f.stretches) > 0 }))
		t.row("filled half the board", count(findings, func(f finding) bool { return 2*f.length >= board.Cells() }))
		for _, r := range highestReadings(findings) {
			t.row("highest for "+r.Name, fmt.Sprintf("%g of %g", r.Value, r.Threshold))
		}
		if err := t.Flush(); err != nil {
			return err
		}
	}
	return errors.Join(misses...)
}

func count(findings []finding, matches func(finding) bool) int {
	n := 0
	for _, f := range findings {
		if matches(f) {
			n++
		}
	}
	return n
}

// countCopied counts the runs that share a stretch with an earlier one.
func countCopied(findings []finding) int {
	seen := map[int64]bool{}
	return count(findings, func(f finding) bool {
		copied := slices.ContainsFunc(f.stretches, func(s evidence.Stretch) bool { return seen[s.Hash] })
		for _, s := range f.stretches {
			seen[s.Hash] = true
		}
		return copied
	})
}

func highestReadings(findings []finding) []evidence.Reading {
	highest := slices.Clone(findings[0].readings)
	for _, f := range findings {
		for i, r := range f.readings {
			highest[i].Value = max(highest[i].Value, r.Value)
		}
	}
	return highest
}

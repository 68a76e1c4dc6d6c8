package main

import (
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/evidence"
)

func TestAQuickMeasurementMeetsItsTargets(t *testing.T) {
	var out strings.Builder
	if err := run(&out, options{Boards: []engine.Board{{Width: 12, Height: 12}}, Games: 2, Players: 20, Game: 914}); err != nil {
		t.Fatal(err)
	}
	for _, row := range []string{`phc +2 +2 +2 +2 `, `dhcr +2 +0 +2 +0 `, `cycle or machine_precision +0\n`} {
		if !regexp.MustCompile(row).MatchString(out.String()) {
			t.Errorf("no row matches %q in:\n%s", row, &out)
		}
	}
}

// A 6x6 board holds too few apples for most signs.
func TestAMissedTargetIsAnError(t *testing.T) {
	err := run(io.Discard, options{Boards: []engine.Board{{Width: 6, Height: 6}}, Games: 1})
	if err == nil || !strings.Contains(err.Error(), "cell on 6x6 is flagged too seldom") {
		t.Errorf("got %v, want a miss for cell", err)
	}
}

func TestOnlyTheLaterOfTwoRunsCountsAsCopied(t *testing.T) {
	var findings []finding
	for _, hashes := range [][2]int64{{1, 2}, {3, 4}, {5, 2}, {3, 4}} {
		findings = append(findings, finding{stretches: []evidence.Stretch{{Hash: hashes[0]}, {Hash: hashes[1]}}})
	}
	if got := countCopied(findings); got != 2 {
		t.Errorf("%d copied, want 2", got)
	}
}

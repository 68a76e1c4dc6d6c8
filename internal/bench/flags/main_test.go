package main

import (
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
)

type measurement interface{ Run(io.Writer) error }

func TestQuickMeasurementsMeetTheirTargets(t *testing.T) {
	board := engine.Board{Width: 12, Height: 12}
	for name, tc := range map[string]struct {
		measurement
		rows []string
	}{
		"tours": {tours{Boards: []engine.Board{board}, Games: 2}, []string{`phc +2 +2 +2 +2 `, `dhcr +2 +0 +2 +0 `}},
		"searches": {
			searches{Board: board, Games: 3, Percent: 60},
			[]string{`moving tail +3 +3 +3 +3 `, `lanes, delayed +0 +3 +3 +0 `},
		},
		"delayed": {searches{Board: board, Games: 1, Delay: 1}, []string{`moving tail +0 +1 +0 +0 `}},
		"solver":  {solver{Board: board, Games: 1, Feint: 3, Width: 40}, []string{`foresight +1\n`, `reaction +0\n`}},
		"players": {
			players{Crowd: crowd{Kind: "casual", Board: board}, Players: 20, Game: 914},
			[]string{`copied +0\n`, `flag +0\n`, `shortest +(1\.[3-9]|2)`, `found +[1-9]`},
		},
		"bounds": {
			bounds{Crowd: crowd{"expert", board, engine.Rules{Wrap: true, Growth: 3}}, Players: 10, Runs: 20},
			[]string{`foresight +200 .* 0\n`, `best tenth +10 .* 0\n`},
		},
	} {
		t.Run(name, func(t *testing.T) {
			var out strings.Builder
			if err := tc.Run(&out); err != nil {
				t.Fatal(err)
			}
			for _, row := range tc.rows {
				if !regexp.MustCompile(row).MatchString(out.String()) {
					t.Errorf("no row matches %q in:\n%s", row, &out)
				}
			}
		})
	}
}

// A 6x6 board holds too few apples for most signs.
func TestAMissedTargetIsAnError(t *testing.T) {
	board := engine.Board{Width: 6, Height: 6}
	for want, m := range map[string]measurement{
		"cell on 6x6 is flagged too seldom": tours{Boards: []engine.Board{board}, Games: 1},
		"gets foresight too seldom":         solver{Board: board, Games: 2, Width: 5},
		"honest runs are flagged":           players{Crowd: crowd{Kind: "flawless", Board: board}, Players: 500, Game: 914},
		"gets reaction too seldom":          searches{Board: board, Games: 5, Percent: 90},
	} {
		if err := m.Run(io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

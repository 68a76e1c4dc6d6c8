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
		"tour":   {programs{"tour: phc", board, 2}, []string{`phc +a habit +2 +2 `, `phc, half +a habit +2 +2 `}},
		"search": {programs{"search: search, moving", board, 3}, []string{`moving tail +reaction +3 +3 `}},
		"lanes":  {programs{"search: lanes, delayed", board, 3}, []string{`delayed +a habit +3 +3 `}},
		"solver": {programs{"solver", board, 1}, []string{`foresight +1 +1 `}},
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
		"cell is found too seldom":   programs{"tour: cell", board, 1},
		"solver is found too seldom": programs{"solver", board, 2},
		"ties is found too seldom":   programs{"search: search, random", board, 5},
		"honest runs are flagged":    players{Crowd: crowd{Kind: "flawless", Board: board}, Players: 500, Game: 914},
	} {
		if err := m.Run(io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

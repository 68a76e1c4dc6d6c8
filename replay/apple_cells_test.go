package replay_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

func TestAppleCellsAreReadAndLeftOutOfTheCanonicalForm(t *testing.T) {
	two := []engine.Cell{{X: 11, Y: 7}, {X: 0, Y: 4}}
	for member, want := range map[string][]engine.Cell{
		`"apple_cells":[[11,7],[0,4]]`:         two,
		`"Apple_Cells":[ [11.0, "7"], [0,4] ]`: two,
		`"apple_cells":[]`:                     nil,
		`"apple_cells":{}`:                     nil,
		`"apple_cells":null`:                   nil,
	} {
		r, warnings, err := replay.Parse([]byte(with(member)))
		if got := reading(r, warnings, err); got != canonical || warnings != nil || !slices.Equal(r.AppleCells, want) {
			t.Errorf("%s reads as %s with cells %v and warnings %q", member, got, r.AppleCells, warnings)
		}
	}
}

func TestUnreadableAppleCellsAreOnlyAWarning(t *testing.T) {
	for member, want := range map[string]string{
		`"apple_cells":"11,7"`:           `it is "11,7"`,
		`"apple_cells":{"1":[11,7]}`:     "it is an object",
		`"apple_cells":[11,7]`:           "entry 1 is not a cell",
		`"apple_cells":[{"x":11,"y":7}]`: "entry 1 is not a cell",
		`"apple_cells":[[11,7],[1]]`:     "entry 2 is not a cell",
		`"apple_cells":[[11,7,0]]`:       "entry 1 is not a cell",
		`"apple_cells":[[-1,7]]`:         "entry 1 is not a cell",
		`"apple_cells":[[1.5,7]]`:        "entry 1 is not a cell",
		`"apple_cells":[[11,7],[12,8]]`:  "entry 2, (12,8), is off the 12x12 board",
		`"claim":{"apple_cells":[]}`:     "beside the claim",

		`"apple_cells":[` + strings.Repeat("[0,0],", 144) + `[0,0]]`: "144 cells",
	} {
		r, warnings, err := replay.Parse([]byte(with(member)))
		got := reading(r, warnings, err)
		if got != canonical || r.AppleCells != nil || len(warnings) != 1 || !strings.Contains(warnings[0], want) {
			t.Errorf("%.50s reads as %s with cells %v and warnings %q, want one with %q",
				member, got, r.AppleCells, warnings, want)
		}
	}
}

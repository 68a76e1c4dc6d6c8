package audit_test

import (
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/audit"
)

// findings returns the tick and the cause, as zero where they are unknown.
func findings(t *testing.T, a audit.Audit) (tick int, cause audit.Cause) {
	t.Helper()
	if a.Divergence == nil {
		t.Fatalf("no divergence in %+v", a)
	}
	if a.Divergence.Tick != nil {
		tick = *a.Divergence.Tick
	}
	if a.Divergence.LikelyCause != nil {
		cause = *a.Divergence.LikelyCause
	}
	return tick, cause
}

func TestDivergence(t *testing.T) {
	const truth = `"score":4,"ticks":13,"outcome":"wall","apple_ticks":[8]` // of R7D6
	tooLong := strings.Repeat("R", 500_000)
	for _, tc := range []struct {
		name, inputs, claim string
		tick                int
		cause               audit.Cause
		mentions            string
	}{
		{"an apple too soon", "R7D6", `"apple_ticks":[3,8]`, 3, "", "apple 1 on tick 3"},
		{"an apple too late", "R7D6", `"apple_ticks":[11]`, 8, "", "on tick 8, at (11,7)"},
		{"an apple too many", "R7D6", `"apple_ticks":[8,12]`, 12, "", "apple 2 on tick 12"},
		{"apples out of order", "R7D6", `"apple_ticks":[12,8,10]`, 10, "", "tick 10"},
		{"an apple twice", "R7D6", `"apple_ticks":[8,8]`, 0, "", "no one tick"},
		{"no apples", "R7D3", `"apple_ticks":[],"outcome":"self"`, 8, "", "the claim has none"},
		{"an edited score", "R7D6", `"score":999`, 0, "", "no apple_ticks"},
		{"ticks after the end", "R7D9", "", 13, "", "ends on tick 13 (wall)"},
		{"apples after the end", "R7D19", `"apple_ticks":[8,20]`, 20, "", "tick 20"},
		{"a tick before the clock", "L2R3", "", 1, "", "no claim"},

		{"ten points", "R7D6", `"score":10,"apple_ticks":[8]`, 0, audit.FlatTenPoints, "ten points"},
		{"ten points and another fault", "R7D6", `"score":10,"outcome":"won"`, 0, "", "None"},
		{"no first press", "7D6", truth, 8, audit.FirstPressMissing, "begins with R"},
		{"overwritten", "R7UD6", truth, 8, audit.PressOverwritten, "queue"},
		{"overwritten by a reverse", "R3UL4D6", truth, 8, audit.PressOverwritten, "on tick 4, where the client goes R and the rules go U"},
		{"swapped", "R7U6", truth, 8, audit.UpDownSwapped, "y grows downward"},
		{"late", "R8D5", truth, 8, audit.PressesLoggedLate, "late"},
		{"late from the first press", "1R7D5", truth, 8, audit.PressesLoggedLate, "late"},
		{"late, with a tick too many", "R8D6", truth, 8, audit.PressesLoggedLate, "late"},
		{"early", "R6D7", truth, 8, audit.PressesLoggedEarly, "early"},
		{"early, with a tick too few", "R6D6", truth, 8, audit.PressesLoggedEarly, "early"},

		{"too long to rewrite", tooLong + "7U6", truth, 8, "", "not tried"},
		{"but not to rescore", tooLong + "7D6", `"score":10`, 0, audit.FlatTenPoints, "ten points"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			a := audit.Of(game914(t, tc.inputs, tc.claim))
			if tick, cause := findings(t, a); tick != tc.tick || cause != tc.cause || !strings.Contains(a.Divergence.Detail, tc.mentions) {
				t.Errorf("got tick %d, cause %q: %s\nwant tick %d, cause %q, mentioning %q", tick, cause, a.Divergence.Detail, tc.tick, tc.cause, tc.mentions)
			}
		})
	}
}

package audit_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/replay"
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
		{"no first press", "7D6", truth, 8, audit.FirstPressMissing, "straight ahead"},
		{"overwritten", "R7UD6", truth, 8, audit.PressOverwritten, "queue"},
		{"overwritten by a reverse", "R3UL4D6", truth, 8, audit.PressOverwritten,
			"on tick 4, where the client goes R and the rules go U"},
		{"swapped", "R7U6", truth, 8, audit.UpDownSwapped, "y grows downward"},
		{"late", "R8D5", truth, 8, audit.PressesLoggedLate, "late"},
		{"late from the first press", "1R7D5", truth, 8, audit.PressesLoggedLate, "late"},
		{"late, with a tick too many", "R8D6", truth, 8, audit.PressesLoggedLate, "late"},
		{"early", "R6D7", truth, 8, audit.PressesLoggedEarly, "early"},
		{"early, with a tick too few", "R6D6", truth, 8, audit.PressesLoggedEarly, "early"},

		{"one point", "R7D6", `"score":1,"length":4`, 0, audit.FlatOnePoint, "one point"},
		{"ticks from 0", "R7D6", `"apple_ticks":[7],"ticks":12`, 7, audit.TicksFromZero, "from 1"},
		{"no fatal tick in the log", "R7D5", truth, 0, audit.FatalTickMissing, "before you test for a crash"},
		{"nor in the count", "R7D5", `"apple_ticks":[8],"ticks":12,"outcome":"wall"`, 0, audit.FatalTickMissing,
			"left out"},
		{"centre", "R5D6", `"apple_ticks":[6],"ticks":11,"outcome":"wall"`, 6, audit.CentreStart, "floor(W/3)"},
		{"wrapping", "R19D1", `"apple_ticks":[20],"ticks":20,"outcome":"unfinished"`, 20, audit.WallsWrap,
			"off the board"},
		{"the tail", "R7D1L1U1", `"apple_ticks":[8],"ticks":10,"outcome":"self"`, 0, audit.TailFatal, "moves away"},
		{"not yet grown", "R7D1", `"apple_ticks":[8],"length":3`, 0, audit.GrowthLate, "keep the tail"},
		{"a bug with no code", "R7D9", truth, 13, "", "stop the clock"},
		{"two bugs that fit", "R8", `"ticks":7,"outcome":"wall"`, 0, "", "too little"},

		{"too long to rewrite", tooLong + "7U6", truth, 8, "", "not tried"},
		{"but not to rescore", tooLong + "7D6", `"score":10`, 0, audit.FlatTenPoints, "ten points"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			a := audit.Of(game914(t, tc.inputs, tc.claim))
			tick, cause := findings(t, a)
			if tick != tc.tick || cause != tc.cause || !strings.Contains(a.Divergence.Detail, tc.mentions) {
				t.Errorf("got tick %d, cause %q: %s\nwant tick %d, cause %q, mentioning %q",
					tick, cause, a.Divergence.Detail, tc.tick, tc.cause, tc.mentions)
			}
		})
	}
}

func TestDivergenceGivesTheRulesHeadAndApple(t *testing.T) {
	for _, tc := range []struct{ name, inputs, claim, want string }{
		{"an apple that the rules lack", "R7D6", `"apple_ticks":[3]`, "head at (7,6) and the apple at (11,7)"},
		{"an apple that the claim lacks", "R7D6", `"apple_ticks":[]`, "head at (11,7) and the apple at (11,7)"},
		{"a second apple", "R7D6", `"apple_ticks":[8,9]`, "head at (11,8) and the apple at (1,4)"},
		{"an apple on tick 0", "R7D6", `"apple_ticks":[0]`, "head at (4,6) and the apple at (11,7)"},
		{"an apple after the end", "R7D6", `"apple_ticks":[8,99]`, "head at (11,11) and the apple at (1,4)"},
		{"no tick to blame", "R7D2", `"score":999`, "head at (11,8) and the apple at (1,4)"},
		{"no press", "3", "", "head at (4,6) and the apple at (11,7)"},
	} {
		d := audit.Of(game914(t, tc.inputs, tc.claim)).Divergence
		got := fmt.Sprintf("head at %s and the apple at %s", d.Head, d.Apple)
		if got != tc.want || !strings.Contains(d.Detail, tc.want) {
			t.Errorf("%s: got %s, want %s: %s", tc.name, got, tc.want, d.Detail)
		}
	}
}

func TestALongRunIsDiagnosedWithinTheBudget(t *testing.T) {
	r, err := bot.Play("zig-zag", engine.Board{Width: 30, Height: 30}, 1, bot.Options{})
	if err != nil {
		t.Fatal(err)
	}
	sound := r.Inputs
	if r.Inputs, err = replay.ParseLog(strings.NewReplacer("U", "D", "D", "U").Replace(sound.String())); err != nil {
		t.Fatal(err)
	}
	if _, cause := findings(t, audit.Of(r)); cause != audit.UpDownSwapped {
		t.Errorf("got cause %q for a swapped log", cause)
	}

	r.Inputs, r.Claim.Score = sound, r.Claim.Apples
	a := audit.Of(r)
	if _, cause := findings(t, a); cause != audit.FlatOnePoint || a.Divergence.Apple != nil {
		t.Errorf("got %+v, want one point an apple and a full board", a.Divergence)
	}
}

func TestAppleCellsAreOnlyAHint(t *testing.T) {
	const misplaced = "apple_cells has apple 1 at (7,11), where the rules place it at (11,7)"
	r := game914(t, "R7D6", "")
	r.AppleCells = []engine.Cell{{X: 7, Y: 11}}
	a := audit.Of(r)
	if a.Verdict != replay.Verified || len(a.Warnings) != 1 || !strings.Contains(a.Warnings[0], misplaced) {
		t.Errorf("a sound run is %s, with warnings %q", a.Verdict, a.Warnings)
	}
	r.Claim.Score = new(9)
	if d := audit.Of(r).Divergence; !strings.Contains(d.Detail, misplaced) {
		t.Errorf("a rejected run has the detail %q", d.Detail)
	}

	r = playPort(t, "takes draw % free", 4)
	for i, c := range r.AppleCells {
		r.AppleCells[i] = engine.Cell{X: c.Y, Y: c.X}
	}
	if _, cause := findings(t, audit.Of(r)); cause != audit.DrawModulo {
		t.Errorf("with %d apples and a hint written as [y,x], got cause %q", *r.Claim.Apples, cause)
	}
}

func TestARunWithOnlyAppleCellsIsNotToldOfItsClaim(t *testing.T) {
	for _, apple := range []engine.Cell{{X: 11, Y: 7}, {X: 7, Y: 11}} {
		r := game914(t, "R7D9", "")
		r.AppleCells = []engine.Cell{apple}
		detail := audit.Of(r).Divergence.Detail
		if strings.Contains(strings.ToLower(detail), "the claim") || !strings.Contains(detail, "With a claim") {
			t.Errorf("got %q, want it to ask for a claim, and not to speak of one", detail)
		}
	}
}

// JSON reads an empty list as none, but a Go program can pass either.
func TestAnEmptyHintIsNoHint(t *testing.T) {
	for _, claim := range []string{"", `"score":999`} {
		r := game914(t, "R7D9", claim)
		want := audit.Of(r).Divergence.Detail
		r.AppleCells = []engine.Cell{}
		if got := audit.Of(r).Divergence.Detail; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

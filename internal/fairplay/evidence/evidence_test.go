package evidence_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot/lookalike"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/replay"
)

func TestFlagsGiveTheirEvidence(t *testing.T) {
	for name, want := range map[string]audit.Flag{
		"zig-zag": {
			Name: "cycle",
			Detail: "From tick 0 to tick 3630 the snake made 25 identical laps of one closed tour of 144 cells. " +
				"For apples 3 to 57 the snake kept to the order of one tour, shortcuts allowed: of 3486 steps" +
				" between cells that it had crossed before, 0 went the other way, where chance would give " +
				"half.",
		},
		"phc": {
			Name: "cycle",
			Detail: "For apples 4 to 57 the snake kept to the order of one tour, shortcuts allowed: of 1007 steps" +
				" between cells that it had crossed before, 0 went the other way, where chance would give " +
				"half.",
		},
		"dhcr": {
			Name: "machine_precision",
			Detail: "For apples 16 to 57 (958 ticks, up to length 60) the snake never once cut off a free cell or" +
				" left one as a dead end, as if it always had a tour of the whole board in hand.",
		},
		"cell": {
			Name: "machine_precision",
			Detail: "For apples 1 to 57 (680 ticks) every step drove a 2x2 block as a one-way roundabout, which " +
				"forbids two of the four directions in each cell.",
		},
	} {
		if got := habitFlags(examine(t, fixture(t, name))); !slices.Equal(got, []audit.Flag{want}) {
			t.Errorf("%s: flags are %q, want %q", name, got, want)
		}
	}
}

func TestAuditAddsOnlyTheFlags(t *testing.T) {
	r := fixture(t, "cell")
	want := audit.Of(r)
	want.Flags = examine(t, r).Flags()
	if got := evidence.Audit(r); len(got.Flags) == 0 || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAnAuditFlagsARejectedRunToo(t *testing.T) {
	r := fixture(t, "cell")
	want := examine(t, r).Flags()
	r.Claim = replay.Claim{AppleTicks: []int{1, 2, 3}}
	if got := evidence.Audit(r); got.Verdict != replay.Rejected || !slices.Equal(got.Flags, want) {
		t.Errorf("the run is %s with flags %v, want %v", got.Verdict, got.Flags, want)
	}
}

func TestOnlyAVerifiedRunWithAnAppleHasEvidence(t *testing.T) {
	overclaimed := fixture(t, "cell")
	overclaimed.Claim.Score = new(9999)
	other := examine(t, fixture(t, "cell")).Fingerprint()
	for name, r := range map[string]replay.Replay{
		"invalid":           {},
		"clock not started": replayOf(t, square(12), 1, "5"),
		"no apple":          replayOf(t, square(12), 914, "R8"),
		"rejected":          overclaimed,
	} {
		report, e := evidence.Examine(r)
		if report != r.Verify() {
			t.Errorf("%s: the report is %+v, want %+v", name, report, r.Verify())
		}
		if e.Flags() == nil || e.Idling() == nil || e.Fingerprint() != nil || e.Compare(other) != (evidence.Similarity{}) ||
			len(e.Flags())+len(e.Idling())+len(e.RepeatHashes())+len(e.PathHashes(2)) > 0 {
			t.Errorf("%s: the evidence is %+v", name, e)
		}
		read := slices.ContainsFunc(e.Readings(), func(r evidence.Reading) bool { return r.Value != 0 })
		if a := evidence.Audit(r); a.Flags == nil || read {
			t.Errorf("%s: the audit's flags are %#v, and the readings %v", name, a.Flags, e.Readings())
		}
	}
}

// The evidence trusts the engine's count of moves, so a log that goes on past the
// end of its run, or never starts, must not lead it off the board.
func TestAnyLogCanBeAudited(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	verdicts := map[replay.Verdict]int{}
	for range 3000 {
		var log strings.Builder
		for range 1 + rng.IntN(12) {
			log.WriteString([]string{"U", "R", "D", "L", "UL", "RDL", "LL"}[rng.IntN(7)])
			log.WriteString([]string{"1", "1", "1", "2", "2", "3", "70"}[rng.IntN(7)])
		}
		r := replayOf(t, engine.Board{Width: 6 + rng.IntN(2)*58, Height: 6}, 1+rng.Uint32N(50), log.String())
		report, _ := evidence.Examine(r)
		if a := evidence.Audit(r); a.Verdict != report.Verdict || len(a.Flags) > 0 {
			t.Fatalf("%s is %s with flags %v, want %s with none", r.Inputs, a.Verdict, a.Flags, report.Verdict)
		}
		verdicts[report.Verdict]++
	}
	if verdicts[replay.Verified] < 100 || verdicts[replay.Rejected] < 100 {
		t.Errorf("the verdicts are %v, want plenty of both", verdicts)
	}
}

func TestTheClaimChangesNoEvidence(t *testing.T) {
	claimed := carefulRun(t, 60)
	bare := claimed
	bare.Claim = replay.Claim{}
	a, b := examine(t, claimed), examine(t, bare)
	if !slices.Equal(a.RepeatHashes(), b.RepeatHashes()) || !slices.Equal(a.Readings(), b.Readings()) {
		t.Errorf("with a claim the readings are %v, and without %v", a.Readings(), b.Readings())
	}
}

func TestIdling(t *testing.T) {
	circles := func(n int) string { return strings.Repeat("R1D1L1U1", n) }
	for inputs, want := range map[string][]evidence.TickRange{
		"R7D1":                      {},
		"R1" + circles(3) + "R6D1":  {},
		"R1" + circles(10) + "R6D1": {{From: 2, To: 42}},
		"R1" + circles(5) + "R6D1L5" + strings.Repeat("D1L1U1R1", 100) + "U8": {{From: 2, To: 22}, {From: 34, To: 433}},
	} {
		if got := examine(t, replayOf(t, square(12), 914, inputs)).Idling(); !slices.Equal(got, want) {
			t.Errorf("%.30s: got %v, want %v", inputs, got, want)
		}
	}
}

func TestIdlingIsBounded(t *testing.T) {
	// A searcher that ignores each new apple for long goes round in many circles.
	dawdler := lookalike.Searchers()[0]
	dawdler.Delay = 150
	got := examine(t, playSearcher(t, dawdler, square(12), 1, 100)).Idling()
	if len(got) != 50 || !slices.IsSortedFunc(got, func(a, b evidence.TickRange) int { return a.From - b.From }) {
		t.Errorf("got %d ranges, want 50 in order: %v", len(got), got)
	}
}

func TestAllocationsDoNotGrowWithTheLog(t *testing.T) {
	allocations := func(laps int) float64 {
		r := replayOf(t, square(12), 914, "R7D1"+strings.Repeat("L1D1R1U1", laps))
		return testing.AllocsPerRun(10, func() { examine(t, r).Flags() })
	}
	if short, long := allocations(250), allocations(25_000); long > short {
		t.Errorf("%v allocations for 1,000 ticks, but %v for 100,000", short, long)
	}
}

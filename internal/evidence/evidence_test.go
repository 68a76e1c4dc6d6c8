package evidence_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/internal/evidence"
	"github.com/snakeproof/snakeproof/replay"
)

func TestFlagsGiveTheirEvidence(t *testing.T) {
	for name, want := range map[string]audit.Flag{
		"zig-zag": {
			Name:   "cycle",
			Detail: "From tick 0 to tick 3630 the snake made 25 identical laps of one closed tour of 144 cells. For apples 3 to 57 the snake kept to the order of one tour, shortcuts allowed: of 3486 steps between cells that it had crossed before, 0 went the other way, where chance would give half.",
		},
		"phc": {
			Name:   "cycle",
			Detail: "For apples 4 to 57 the snake kept to the order of one tour, shortcuts allowed: of 1007 steps between cells that it had crossed before, 0 went the other way, where chance would give half.",
		},
		"dhcr": {
			Name:   "machine_precision",
			Detail: "For apples 16 to 57 (958 ticks, up to length 60) the snake never once cut off a free cell or left one as a dead end, as if it always had a tour of the whole board in hand.",
		},
		"cell": {
			Name:   "machine_precision",
			Detail: "For apples 1 to 57 (680 ticks) every step drove a 2x2 block as a one-way roundabout, which forbids two of the four directions in each cell.",
		},
	} {
		if got := watch(t, fixture(t, name)).Flags(); !slices.Equal(got, []audit.Flag{want}) {
			t.Errorf("%s: flags are %q, want %q", name, got, want)
		}
	}
}

func TestCopiedNamesTheStretchAndTheRun(t *testing.T) {
	got := evidence.Copied(evidence.Stretch{FirstApple: 6, LastApple: 45}, "abc")
	want := audit.Flag{
		Name:   "copied",
		Detail: "For at least 40 apples in a row (apples 6 to 45) the path is, cell for cell, that of the earlier run abc.",
	}
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAuditAddsOnlyTheFlags(t *testing.T) {
	r := fixture(t, "cell")
	want := audit.Of(r)
	want.Flags = watch(t, r).Flags()
	if got := evidence.Audit(r); len(got.Flags) == 0 || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestARunThatNeverStartsHasNoEvidence(t *testing.T) {
	for name, r := range map[string]replay.Replay{
		"invalid":           {},
		"clock not started": replayOf(t, square(12), 1, "5"),
	} {
		w := evidence.NewWatcher(r)
		r.Verify(w)
		if flags := w.Flags(); flags == nil || len(flags) > 0 || len(w.Stretches()) > 0 {
			t.Errorf("%s: flags %#v, stretches %v", name, flags, w.Stretches())
		}
	}
}

func TestAllocationsDoNotGrowWithTheLog(t *testing.T) {
	allocations := func(laps int) float64 {
		r := replayOf(t, square(12), 914, strings.Repeat("R1D1L1U1", laps))
		return testing.AllocsPerRun(10, func() { watch(t, r).Flags() })
	}
	if short, long := allocations(25), allocations(25_000); long > short {
		t.Errorf("%v allocations for 100 ticks, but %v for 100,000", short, long)
	}
}

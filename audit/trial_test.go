package audit

import (
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/replay"
)

// The values come from the same mistakes written in Python and in JavaScript.
func TestWrongDrawsAreThoseOfRealLanguages(t *testing.T) {
	for name, tc := range map[string]struct {
		draw func(game, eaten uint32) uint32
		want uint32
	}{
		"wide sum":        {wideSum, 0xe2f61027},
		"carry kept":      {carryKept, 0x3a70bc09},
		"wide throughout": {wideThroughout, 0xefc39e18},
		"doubles":         {drawInDoubles[int32], 0x9b883388},
		"signed shifts":   {drawWithSignedShifts, 0x79b32ab2},
	} {
		if got := tc.draw(914, 2); got != tc.want {
			t.Errorf("%s: got %#x, want %#x", name, got, tc.want)
		}
	}
}

func TestTrialsStopEarlyAndShareABudget(t *testing.T) {
	circling := "R1" + strings.Repeat("D1L1U1R1", 62_000)
	for _, tc := range []struct {
		name, inputs, claim string
		most                int
	}{
		{"a claim that fails at its first apple", circling, `"apple_ticks":[50],"apples":0`, 10_000},
		{"a claim that only the end refutes", circling, `"score":9`, trialBudget + 100},
		{"presses and no ticks", strings.Repeat("R", 2*trialBudget) + "1", `"score":9`, trialBudget + 100},
	} {
		r, _, err := replay.Parse([]byte(`{"board":"30x30","game":1,"inputs":"` + tc.inputs +
			`","claim":{` + tc.claim + `}}`))
		if err != nil {
			t.Fatal(err)
		}
		rules := new(trace)
		rules.follow(r)
		d := diagnosis{replay: r, report: r.Verify(), rules: rules, budget: trialBudget}
		cause, detail := d.explain()
		spent := trialBudget - d.budget
		if cause != nil || spent > tc.most || strings.Contains(detail, "not tried") != (spent > trialBudget) {
			t.Errorf("%s cost %d, want at most %d: %s", tc.name, spent, tc.most, detail)
		}
	}
}

package audit

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
	vectors "github.com/snakeproof/snakeproof/replay/testdata"
)

func TestTheModelWithNoBugFollowsTheRules(t *testing.T) {
	lines, err := vectors.Files.ReadFile("rules.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(lines) {
		var v struct {
			Name   string
			Replay replay.Replay
			Expect struct {
				Result     engine.Result
				AppleCells []engine.Cell `json:"apple_cells"`
			}
		}
		if err := json.Unmarshal(line, &v); err != nil {
			t.Fatal(err)
		}
		m := newModel(v.Replay.Board, v.Replay.Game, variant{})
		for input := range v.Replay.Inputs.All() {
			if input.Ticks == 0 {
				m.press(input.Key)
			}
			for input.Ticks > 0 && m.tick() {
				input.Ticks--
			}
			if input.Ticks > 0 {
				break
			}
		}
		sameCell := func(a placement, c engine.Cell) bool { return a.cell == c }
		if m.result() != v.Expect.Result || !slices.EqualFunc(m.apples, v.Expect.AppleCells, sameCell) {
			t.Errorf("%s: got %+v with apples %v, want %+v", v.Name, m.result(), m.apples, v.Expect)
		}
	}
}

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

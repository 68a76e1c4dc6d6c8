package replay_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

func TestARunUnderOtherRulesIsRecordedAndResumed(t *testing.T) {
	const document = `{"version":2,"board":"17x15","rules":{"snake":[[8,7]],"wrap":true,"points":1,"tick_ms":100},` +
		`"game":914,"inputs":"D2R6U1L1U2L1U1L9"}`
	r := parse(document)
	if got := string(r.Canonical()); got != document || r.Version() != 2 || r.Interval() != 100*time.Millisecond {
		t.Errorf("got %s, version %d, with a tick of %s", got, r.Version(), r.Interval())
	}
	recorder := must(r.NewRecorder())
	for input := range r.Inputs.All() {
		if input.Ticks == 0 {
			recorder.Press(input.Key)
		}
		for range input.Ticks {
			recorder.Tick()
		}
	}
	recorded := recorder.Replay()
	if claim := recorded.Claim; *claim.Score != 2 || fmt.Sprint(claim.AppleTicks) != "[8 23]" {
		t.Errorf("recorded %s", recorded.Canonical())
	}
	resumed := must(replay.Resume(parse(string(recorded.Canonical())))).Replay()
	if !reflect.DeepEqual(resumed, recorded) {
		t.Errorf("resumed %s as %s", recorded.Canonical(), resumed.Canonical())
	}
}

func TestDiffNamesWhatIsNotTheModes(t *testing.T) {
	for _, tc := range []struct {
		members string
		mode    engine.Rules
		want    string
	}{
		{`"clock":"blitz"`, engine.Rules{Growth: 1}, "[]"},
		{`"clock":"blitz"`, engine.Rules{TickMS: 60}, "[]"},
		{`"rules":{"tick_ms":120}`, engine.Rules{TickMS: 120}, "[]"},
		{`"clock":"blitz"`, engine.Rules{TickMS: 120}, "[tick_ms is 60, not 120]"},
		{`"rules":{"tick_ms":100}`, engine.Rules{}, "[tick_ms is 100, not null]"},
		{`"rules":{"wrap":true}`, engine.Rules{Growth: 3}, "[wrap is true, not false growth is 1, not 3]"},
		{`"rules":{"snake":[[1,1]]}`, engine.Rules{}, "[snake is [[1,1]], not [[4,6],[3,6],[2,6]]]"},
	} {
		r := parse(with(tc.members))
		if got := fmt.Sprint(r.Diff(r.Board, tc.mode)); got != tc.want {
			t.Errorf("%s against %+v: got %s, want %s", tc.members, tc.mode, got, tc.want)
		}
	}
	got := parse(clean).Diff(engine.Board{Width: 16, Height: 16}, engine.Rules{})
	if fmt.Sprint(got) != `[board is "12x12", not "16x16"]` {
		t.Errorf("on another board: got %s", got)
	}
}

func TestAnUnstartedClockNamesTheKeysThatStartIt(t *testing.T) {
	for snake, want := range map[string]string{
		"[[4,6],[4,7]]": "with U, L or R (the snake opens heading up, so D starts nothing),",
		"[[4,6],[4,6]]": "with U, D, L or R,",
	} {
		r := parse(`{"board":12,"game":1,"inputs":"1","rules":{"snake":` + snake + `}}`)
		if report := r.Verify(); report.Code != replay.ClockNotStarted || !strings.Contains(report.Detail, want) {
			t.Errorf("%s: got %+v", snake, report)
		}
	}
}

func TestARuleOutsideRulesGetsAWarning(t *testing.T) {
	r, warnings, err := replay.Parse([]byte(with(`"wrap":true`)))
	if err != nil || r.Rules.Wrap || fmt.Sprint(warnings) != `[unknown key "wrap" is ignored; it belongs in rules]` {
		t.Errorf("got %+v, %q, %v", r.Rules, warnings, err)
	}
}

func TestRulesSetInGoAreChecked(t *testing.T) {
	r := parse(clean)
	r.Rules.Growth = 17
	if report := r.Verify(); report.Code != replay.InvalidField || !strings.Contains(report.Detail, "rules.growth") {
		t.Errorf("got %+v", report)
	}
}

func TestRulesAreReadOnTheirOwnAsInAReplay(t *testing.T) {
	for text, want := range map[string]string{
		``:                                 "{}",
		`null`:                             "{}",
		` {"WRAP":"true","growth":"1.0"} `: `{"wrap":true}`,
		`{"tick_ms":120}`:                  `{"tick_ms":120}`,
		`{"growth":0}`:                     "rules.growth is 0",
		`{"snake":[[12,0]]}`:               "(12,0) is off it",
		`{"walls":false}`:                  `unknown key "walls"`,
		`{} {}`:                            "nothing after the rules",
	} {
		rules, err := replay.ParseRules([]byte(text), engine.Board{Width: 12, Height: 12})
		if got := string(must(json.Marshal(rules))); err == nil && got != want ||
			err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %s and %v, want %s", text, got, err, want)
		}
	}
}

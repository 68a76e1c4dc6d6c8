package audit_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/replay"
)

func rulesOf(t *testing.T, members string) (rules engine.Rules) {
	t.Helper()
	if err := json.Unmarshal([]byte("{"+members+"}"), &rules); err != nil {
		t.Fatal(err)
	}
	return rules
}

// playUnder makes for the apple on an 8x8 board, and follows its tail if that is the shortest way.
func playUnder(t *testing.T, rules engine.Rules, number uint32) replay.Replay {
	t.Helper()
	setup := replay.Replay{Board: engine.Board{Width: 8, Height: 8}, Rules: rules, Game: number}
	recorder := testkit.Must(setup.NewRecorder())(t)
	for g := recorder.Game(); !g.Over() && g.Ticks() < 150; recorder.Tick() {
		apple, _ := g.Apple()
		best, nearest := g.Heading(), 1000
		for d := engine.Up; d <= engine.Left; d++ {
			c := g.Step(g.Head(), d)
			open := g.Board().Contains(c) && (!g.Occupied(c) || c == g.Tail()) && d != g.Heading().Opposite()
			if distance := g.Distance(c, apple); open && distance < nearest {
				best, nearest = d, distance
			}
		}
		recorder.Press(best)
	}
	return recorder.Replay()
}

func TestTheCureForAMissingRuleIsTheLineToAdd(t *testing.T) {
	const own = `"snake":[[1,1]],"points":3,`
	for _, tc := range []struct{ declared, line, trait string }{
		{``, `"wrap": true`, "wraps"},
		{``, `"solid_tail": true`, "has a solid tail"},
		{``, `"grow_late": true`, "grows late"},
		{``, `"growth": 3`, "has its own growth"},
		{``, `"points": 10`, "has its own score"},
		{``, `"points": 7`, "has its own score"},
		{``, `"snake": [[4,4],[3,4],[2,4]]`, "has its own opening"},
		{own, `"wrap": true`, "wraps"},
		{own, `"snake": [[2,1]]`, "has its own opening"},
		{own + `"growth":2,`, `"growth": 1`, "has its own growth"},
		{own + `"wrap":true,`, `"wrap": false`, "lacks that rule"},
		{own + `"solid_tail":true,`, `"solid_tail": false`, "lacks that rule"},
		{own + `"grow_late":true,`, `"grow_late": false`, "lacks that rule"},
	} {
		want, rejected, cured := fmt.Sprintf("your game %s: set %s in the rules.", tc.trait, tc.line), 0, 0
		for number := range uint32(100) {
			r := playUnder(t, rulesOf(t, tc.declared+tc.line), number+1)
			r.Rules = rulesOf(t, strings.TrimSuffix(tc.declared, ","))
			d := audit.Of(r).Divergence
			if d == nil {
				continue // The rule made no difference to this run.
			}
			if rejected++; strings.Contains(d.Detail, want) {
				cured++
			} else if strings.Contains(d.Detail, "The claim holds if") {
				t.Errorf("%s gets a wrong cure: %s", r.Canonical(), d.Detail)
			}
		}
		if rejected == 0 || 10*cured < 8*rejected {
			t.Errorf("with %s declared, %d of %d rejected runs are told: %s", tc.declared, cured, rejected, want)
		}
	}
}

func TestBugsAreNamedUnderOtherRules(t *testing.T) {
	rules := rulesOf(t, `"snake":[[5,2],[6,2],[6,2]],"wrap":true,"growth":2,"points":5`)
	r := playUnder(t, rules, 914)
	a, score := audit.Of(r), 0
	for _, apple := range a.Apples {
		score += apple.Points
	}
	if a.Verdict != replay.Verified || score != *r.Claim.Score || len(a.Apples) < 3 {
		t.Fatalf("the account of %s is %+v", r.Canonical(), a)
	}
	r.Inputs = testkit.Must(replay.ParseLog(strings.NewReplacer("U", "D", "D", "U").Replace(r.Inputs.String())))(t)
	if _, cause := findings(t, audit.Of(r)); cause != audit.UpDownSwapped {
		t.Errorf("got cause %q for a swapped log", cause)
	}
}

// A game that takes its apples from a scoreboard claims only its score.
func TestABareScoreIsBlamedOnThePointsOnlyIfTheyExplainIt(t *testing.T) {
	for number := range uint32(50) {
		r := playUnder(t, rulesOf(t, `"wrap":true,"points":5`), number+1)
		score := *r.Claim.Score
		r.Claim = replay.Claim{Score: new(4 * score)}
		if _, cause := findings(t, audit.Of(r)); cause != audit.WrongPoints {
			t.Errorf("%s: got cause %q for 20 points an apple", r.Canonical(), cause)
		}
		r.Claim.Score = new(score - 5)
		if d := audit.Of(r).Divergence; strings.Contains(d.Detail, "holds if") {
			t.Errorf("%s lacks its last apple's points, and is told: %s", r.Canonical(), d.Detail)
		}
	}
}

func TestDetailsUnderOtherRules(t *testing.T) {
	for want, members := range map[string]string{
		"To fix it, claim a length": `"rules":{"growth":4},"inputs":"R7D1","claim":{"length":4}`,
		"rules, and claim a length": `"inputs":"R7D1","claim":{"length":3,"apple_ticks":[8]}`,
		`set "points": null`:        `"rules":{"points":1},"inputs":"R7D1","claim":{"score":4}`,
		"wait for a press":          `"rules":{"snake":[[4,1],[4,2]]},"inputs":"2","claim":{"outcome":"wall"}`,
	} {
		var r replay.Replay
		if err := json.Unmarshal([]byte(`{"board":12,"game":914,`+members+"}"), &r); err != nil {
			t.Fatal(err)
		}
		if d := audit.Of(r).Divergence; d == nil || !strings.Contains(d.Detail, want) {
			t.Errorf("%s: got %+v, want %q", members, d, want)
		}
	}
}

func TestACrashAcrossAnEdgeHitsACellOfTheBoard(t *testing.T) {
	r := game914(t, "L1", "")
	r.Board.Width, r.Rules = 6, rulesOf(t, `"snake":[[0,0],[1,0],[2,0],[3,0],[4,0],[5,0],[5,1]],"wrap":true`)
	if hit := audit.Of(r).End.Hit; hit == nil || *hit != (engine.Cell{X: 5}) {
		t.Errorf("got %v, want (5,0)", hit)
	}
}

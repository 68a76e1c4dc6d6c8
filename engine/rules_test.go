package engine_test

import (
	"encoding/json"
	"math"
	"slices"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
)

func TestRulesInJSON(t *testing.T) {
	const all = `{"snake":[[8,7],[8,7]],"wrap":true,"growth":2,"grow_late":true,` +
		`"solid_tail":true,"points":1,"tick_ms":99}`
	for text, want := range map[string]string{
		all: all,
		`{"snake":[[4,6],[3,6],[2,6]],"wrap":false,"growth":1}`: `{}`,
		`{"snake":null}`:          `{}`,
		`{"walls":false}`:         "",
		`{"snake":[[4,6],[2,6]]}`: "",
	} {
		var rules engine.Rules
		var got []byte
		if json.Unmarshal([]byte(text), &rules) == nil {
			got, _ = json.Marshal(rules.Canonical(twelve))
		}
		if string(got) != want {
			t.Errorf("%s is written as %q, want %q", text, got, want)
		}
	}
}

func TestTheGreatestScoreFits31Bits(t *testing.T) {
	snake, err := engine.NewOpening(slices.Repeat([]engine.Cell{{}}, 32)...)
	if err != nil {
		t.Fatal(err)
	}
	for _, rules := range []engine.Rules{{Snake: snake, Growth: 16}, {Snake: snake, Points: 10_000}} {
		if score := rules.MaxScore(engine.Board{Width: 64, Height: 64}); score <= 0 || score > math.MaxInt32 {
			t.Errorf("%+v can score %d", rules, score)
		}
	}
}

// With an apple put in its way on every tick, a snake never pays off what it is owed.
func TestTheLuckiestRunEatsMaxApples(t *testing.T) {
	board := engine.Board{Width: 6, Height: 8}
	alongTheTour, _ := engine.NewOpening(engine.Cell{X: 1}, engine.Cell{})
	for _, rules := range []engine.Rules{{}, {Growth: 5}, {GrowLate: true}, {Growth: 5, GrowLate: true}} {
		rules.Snake = alongTheTour
		g := newGameUnder(t, rules, board, 1)
		for !g.Over() {
			g.Press(tourKey(board, g.Head()))
			g.SetApple(g.Target())
			g.Tick()
		}
		if r := g.Result(); r.Outcome != engine.Won || r.Apples != rules.MaxApples(board) {
			t.Errorf("%+v: got %+v, want a win with %d apples", rules, r, rules.MaxApples(board))
		}
	}
}

func TestStepAndDistanceWrapOnlyIfTheRulesDo(t *testing.T) {
	corner, far := engine.Cell{}, engine.Cell{X: 11, Y: 10}
	walled, wrapping := newGame(t, twelve, 1), newGameUnder(t, engine.Rules{Wrap: true}, twelve, 1)
	if c, n := walled.Step(corner, engine.Left), walled.Distance(corner, far); c != (engine.Cell{X: -1}) || n != 21 {
		t.Errorf("with walls: got %s and %d", c, n)
	}
	if c, n := wrapping.Step(corner, engine.Left), wrapping.Distance(corner, far); c != (engine.Cell{X: 11}) || n != 3 {
		t.Errorf("with wrapping: got %s and %d", c, n)
	}
}

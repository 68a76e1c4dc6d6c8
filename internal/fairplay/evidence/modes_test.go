package evidence_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/replay"
)

func TestFlagsOff(t *testing.T) {
	for _, tc := range []struct {
		side  int
		rules engine.Rules
		want  string
	}{
		{12, engine.Rules{}, ""},
		{12, engine.Rules{Growth: 3, GrowLate: true, SolidTail: true, Points: 10, TickMS: 125}, ""},
		{12, engine.Rules{Growth: 4}, "some cycle, all machine_precision, "},
		{7, engine.Rules{}, "some cycle, all machine_precision, "},
		{12, engine.Rules{Wrap: true}, "some cycle, some machine_precision, "},
		{12, engine.Rules{TickMS: 126}, "some machine_precision, all reaction, "},
		{12, engine.Rules{Wrap: true, TickMS: 300}, "some cycle, all machine_precision, all reaction, some copied, "},
	} {
		got := ""
		for _, off := range evidence.FlagsOff(square(tc.side), tc.rules) {
			got += fmt.Sprintf("%s %s, ", map[bool]string{true: "some", false: "all"}[off.Partly], off.Flag)
			if off.Reason == "" {
				t.Errorf("%+v has no reason", off)
			}
		}
		if got != tc.want {
			t.Errorf("on %s with %+v, got %q, want %q", square(tc.side), tc.rules, got, tc.want)
		}
	}
}

func TestARunWithNoAppleHasAllOfItsModesReadings(t *testing.T) {
	if readings := examine(t, replayOf(t, square(12), 914, "R8")).Readings(); len(readings) != 8 {
		t.Errorf("the readings are %v, want 8", readings)
	}
}

// drive plays until the run ends or has 60 apples.
func drive(t *testing.T, deal replay.Replay, steer func(*engine.Game) engine.Direction) replay.Replay {
	t.Helper()
	recorder, err := deal.NewRecorder()
	if err != nil {
		t.Fatal(err)
	}
	for g := recorder.Game(); !g.Over() && g.Apples() < 60; recorder.Tick() {
		recorder.Press(steer(g))
	}
	return recorder.Replay()
}

func TestAProgramGetsReactionUnderAnyRules(t *testing.T) {
	oneCell, err := engine.NewOpening(engine.Cell{})
	if err != nil {
		t.Fatal(err)
	}
	for _, board := range []engine.Board{square(64), {Width: 96, Height: 42}, {Width: 42, Height: 96}} {
		for _, rules := range []engine.Rules{
			{Wrap: true}, {Snake: oneCell, Wrap: true, Growth: 2, GrowLate: true}, {SolidTail: true, TickMS: 125},
		} {
			flagged := 0
			for game := range uint32(10) {
				if reacts(t, drive(t, replay.Replay{Board: board, Rules: rules, Game: game + 1}, beeline)) {
					flagged++
				}
			}
			if flagged < 7 {
				t.Errorf("on %s with %+v, %d of 10 games are flagged", board, rules, flagged)
			}
		}
	}
}

func TestASlowTickHasNoReactionAndCarriesNothing(t *testing.T) {
	r := playBot(t, "greedy", square(30), 1, bot.Options{})
	wantFlags(t, r, evidence.FlagReaction)
	r.Rules.TickMS = 126
	e := examine(t, r)
	read := slices.ContainsFunc(e.Readings(), func(r evidence.Reading) bool { return r.Name == evidence.FlagReaction })
	if flags, carried := e.Verdict(0, nil); flags != nil || carried != nil || read {
		t.Errorf("the run has flags %v and readings %v, and carries %v", flags, e.Readings(), carried)
	}
}

func TestWithoutWallsOnlyIdenticalLapsAreACycle(t *testing.T) {
	deal := replay.Replay{Board: square(24), Rules: engine.Rules{Wrap: true, TickMS: 200}, Game: 1}
	wantFlags(t, drive(t, deal, func(g *engine.Game) engine.Direction { // a spiral through every cell
		return map[bool]engine.Direction{true: engine.Down, false: engine.Right}[g.Ticks()%24 == 23]
	}), evidence.FlagCycle)

	// Two keys are enough to reach any apple, and never cross a side the other way.
	deal.Board = square(64)
	r := drive(t, deal, func(g *engine.Game) engine.Direction {
		apple, _ := g.Apple()
		return map[bool]engine.Direction{true: engine.Down, false: engine.Right}[g.Head().X == apple.X]
	})
	if wantFlags(t, r); r.Verify().Result.Apples < 50 {
		t.Errorf("the run is too short to tell: %+v", r.Verify().Result)
	}
}

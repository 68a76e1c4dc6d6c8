package replay_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

func TestRejectionsSayWhatDiffers(t *testing.T) {
	for document, want := range map[string]string{
		withInputs(`"L3R1"`): "clock_not_started: a tick comes before the press that starts the clock; " +
			"begin the log with R, U or D",
		withInputs(`"R7D9U"`): "ticks_after_end: the run ended on tick 13 with outcome wall (the snake hit a wall), " +
			"but the log goes on to tick 16",
		with(`"claim":{"score":9,"length":4,"outcome":"won"}`): "(score: claimed 9, simulated 4; " +
			"outcome: claimed won, simulated wall)",
		with(`"claim":{"length":0,"apples":0}`): "(length: claimed 0, simulated 4; " +
			"apples: claimed 0, simulated 1)",
		with(`"claim":{"ticks":12,"last_apple_tick":7}`): "(ticks: claimed 12, simulated 13; " +
			"last_apple_tick: claimed 7, simulated 8)",
		with(`"claim":{"apple_ticks":[7]}`): "first at apple 1: claimed tick 7, simulated tick 8",
		with(`"claim":{"apple_ticks":[]}`): "first at apple 1: claimed no such apple, " +
			"simulated tick 8",
		with(`"claim":{"apple_ticks":[8,9]}`): "first at apple 2: claimed tick 9, " +
			"simulated no such apple",
		`{"board":12,"game":914,"inputs":"R9","claim":{"score":1000}}`: "ticks_after_end",
	} {
		report := parse(document).Verify()
		got := fmt.Sprintf("%s: %s", report.Code, report.Detail)
		if report.Verdict != replay.Rejected || !strings.Contains(got, want) {
			t.Errorf("%s is %s\n got %s\nwant %s", document, report.Verdict, got, want)
		}
		if report.Result.Length == 0 {
			t.Errorf("%s has no result", document)
		}
	}
}

// What Verify passes must be readable once written, however it was made.
func TestVerifyHoldsGoValuesToTheFormat(t *testing.T) {
	for i, spoil := range []func(*replay.Replay){
		func(r *replay.Replay) { r.Board.Width = 5 },
		func(r *replay.Replay) { r.Game = 0 },
		func(r *replay.Replay) { r.Clock = `"warp"` },
		func(r *replay.Replay) { r.Inputs = replay.Log{} },
		func(r *replay.Replay) { r.Claim.Score = new(-1) },
		func(r *replay.Replay) { r.Claim.Outcome = "dead" },
		func(r *replay.Replay) { r.Claim.AppleTicks = []int{-8} },
		func(r *replay.Replay) { r.Claim.AppleTicks = make([]int, 145) },
	} {
		r := parse(clean)
		spoil(&r)
		report, want := r.Verify(), reading(replay.Parse(r.Canonical()))
		if report.Verdict != replay.Invalid || string(report.Code) != want || report.Result != (engine.Result{}) {
			t.Errorf("case %d: got %+v, want invalid as %s", i, report, want)
		}
	}
}

// diary is an observer that writes down each call.
type diary struct{ entries []string }

func (d *diary) Pressed(g *engine.Game, key engine.Direction, fate engine.Fate) {
	d.entries = append(d.entries, fmt.Sprintf("%d:%s:%s", g.Ticks(), key, fate))
}

func (d *diary) Ticked(g *engine.Game) { d.entries = append(d.entries, g.Head().String()) }

func TestObserversSeeEachPressAndTick(t *testing.T) {
	var first, second diary
	parse(`{"board":6,"game":1,"inputs":"LU1RL1U4D1"}`).Verify(&first, &second)
	const want = "[0:L:reverse 0:U:queued (2,2) 1:R:queued 1:L:reverse (3,2) 2:U:queued (3,1) (3,0) (3,0)]"
	if fmt.Sprint(first.entries) != want || fmt.Sprint(second.entries) != want {
		t.Errorf("got %v and %v", first.entries, second.entries)
	}
}

// headings is an observer that lists the heading on each tick.
type headings []string

func (*headings) Pressed(*engine.Game, engine.Direction, engine.Fate) {}

func (h *headings) Ticked(g *engine.Game) {
	*h = append(*h, [...]string{"ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"}[g.Heading()])
}

func TestFullTourOfTheLargestServedBoardFitsEveryLimit(t *testing.T) {
	const bodyLimit = 4 * mebibyte
	recorder := must(replay.NewRecorder(engine.Board{Width: 30, Height: 30}, 7, replay.Steady))
	var compact []string
	for g := recorder.Game(); !g.Over(); recorder.Tick() {
		entry := ""
		if key := tourKey(g); key != g.Heading() || !g.Started() {
			recorder.Press(key)
			entry = key.String()
		}
		compact = append(compact, entry)
	}
	tour := recorder.Replay()
	var named headings
	want := tour.Verify(&named)
	if want.Verdict != replay.Verified || want.Result.Outcome != engine.Won {
		t.Fatalf("got %+v", want)
	}
	forms := map[string]any{"text": tour.Inputs.String(), "compact array": compact, "array of names": named}
	for form, inputs := range forms {
		document := strings.Replace(string(tour.Canonical()), `"`+tour.Inputs.String()+`"`,
			string(must(json.Marshal(inputs))), 1)
		r, _, err := replay.ParseLimit([]byte(document), bodyLimit)
		if got := r.Verify(); err != nil || got != want {
			t.Errorf("as %s, %d bytes: %+v, %v", form, len(document), got, err)
		}
	}
}

// tourKey sweeps the rows upward and returns by column 0. It suits a board whose
// opening row is odd.
func tourKey(g *engine.Game) engine.Direction {
	head, board := g.Head(), g.Board()
	switch {
	case head.X == 0 && head.Y < board.Height-1:
		return engine.Down
	case head.Y%2 == 1 && head.X < board.Width-1:
		return engine.Right
	case head.Y%2 == 0 && (head.X > 1 || head.Y == 0):
		return engine.Left
	}
	return engine.Up
}

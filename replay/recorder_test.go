package replay_test

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// One recorder plays straight through; its twin is saved and resumed on the way.
func TestRecordingsVerifyAndResume(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		board, game := engine.Board{Width: 6 + random.IntN(4), Height: 6}, uint32(seed+1)
		straight := must(replay.NewRecorder(board, game, replay.Blitz))
		twin := must(replay.NewRecorder(board, game, replay.Blitz))
		straight.Tick() // Too early, so it must leave no trace.

		for range 200 {
			keys := []engine.Direction{tourKey(straight.Game())}
			for random.IntN(40) == 0 || len(keys) == 2 && random.IntN(2) == 0 {
				keys = append(keys, engine.Direction(random.IntN(4)))
			}
			for _, key := range keys {
				straight.Press(key)
				twin.Press(key)
			}
			if twin.Game().Ticks() > 0 && (len(keys) > 1 || random.IntN(20) == 0) {
				twin = must(replay.Resume(parse(string(twin.Replay().Canonical()))))
			}
			straight.Tick()
			twin.Tick()
		}

		r := straight.Replay()
		if report := r.Verify(); report.Verdict != replay.Verified || report.Result != straight.Game().Result() {
			t.Fatalf("seed %d: %s gives %+v", seed, r.Canonical(), report)
		}
		if !reflect.DeepEqual(twin.Replay(), r) || !reflect.DeepEqual(parse(string(r.Canonical())), r) {
			t.Fatalf("seed %d: resumed as %s, not %s", seed, twin.Replay().Canonical(), r.Canonical())
		}
	}
}

func TestLaterPlayDoesNotChangeASavedGame(t *testing.T) {
	recorder := must(replay.Resume(parse(withInputs(`"R7D1"`))))
	saved := recorder.Replay()
	want := string(saved.Canonical())
	recorder.Tick()
	recorder.Press(engine.Left)
	recorder.Replay().Claim.AppleTicks[0] = 99
	if got := string(saved.Canonical()); got != want || recorder.Replay().Verify().Verdict != replay.Verified {
		t.Errorf("the saved game became %s, and the game %s", got, recorder.Replay().Canonical())
	}
}

func TestResumeRefusesWhatDoesNotVerify(t *testing.T) {
	for want, saved := range map[replay.Code]replay.Replay{
		replay.ClaimMismatch: parse(with(`"claim":{"score":400}`)),
		replay.TicksAfterEnd: parse(withInputs(`"R9"`)),
		replay.InvalidField:  {},
	} {
		recorder, err := replay.Resume(saved)
		if got := reading(saved, nil, err); recorder != nil || got != string(want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestNewRecorderChecksItsArguments(t *testing.T) {
	twelve := engine.Board{Width: 12, Height: 12}
	for field, r := range map[string]replay.Replay{
		"board": {Game: 1}, "game": {Board: twelve}, "clock": {Board: twelve, Game: 1, Clock: "warp"},
	} {
		_, err := replay.NewRecorder(r.Board, r.Game, r.Clock)
		if err == nil || !strings.HasPrefix(err.Error(), "invalid_field: "+field) {
			t.Errorf("a wrong %s gives %v", field, err)
		}
	}
}

func TestRecorderStopsAtTheTickLimit(t *testing.T) {
	laps := strings.Repeat("R25U25L25D25", replay.MaxTicks/100)
	recorder := must(replay.Resume(parse(`{"board":64,"game":1,"inputs":"` + strings.TrimSuffix(laps, "5") + `4"}`)))
	if !recorder.Tick() || recorder.Tick() || recorder.Replay().Verify().Verdict != replay.Verified {
		t.Errorf("the run stands at %+v", recorder.Game().Result())
	}
}

func TestClockIntervals(t *testing.T) {
	for clock, want := range map[replay.Clock]int64{"": 120, replay.Steady: 120, replay.Blitz: 60} {
		if got := clock.Interval().Milliseconds(); got != want {
			t.Errorf("%q ticks every %d ms", clock, got)
		}
	}
}

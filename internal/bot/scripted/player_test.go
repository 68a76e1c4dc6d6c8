package scripted_test

import (
	"bytes"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot/scripted"
	"github.com/snakeproof/snakeproof/replay"
)

var small = engine.Board{Width: 12, Height: 12}

func play(t *testing.T, board engine.Board, seed uint64) replay.Replay {
	t.Helper()
	r, err := scripted.New(seed).Play(board, 914)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestRunsVerifyOnAnyShapeOfBoard(t *testing.T) {
	for _, sides := range [][2]int{{6, 6}, {9, 9}, {6, 31}, {25, 7}} {
		board := engine.Board{Width: sides[0], Height: sides[1]}
		for seed := range uint64(60) {
			if report := play(t, board, seed).Verify(); report.Verdict != replay.Verified {
				t.Errorf("player %d on %s: %s", seed, board, report.Detail)
			}
		}
	}
}

func TestTheSeedDecidesTheRun(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint64(50) {
		first := play(t, small, seed).Canonical()
		if !bytes.Equal(first, play(t, small, seed).Canonical()) {
			t.Errorf("player %d played two different runs", seed)
		}
		seen[string(first)] = true
	}
	if len(seen) != 50 {
		t.Errorf("50 players played %d different runs", len(seen))
	}
}

type fateCounter map[engine.Fate]int

func (c fateCounter) Pressed(_ *engine.Game, _ engine.Direction, fate engine.Fate) { c[fate]++ }
func (fateCounter) Ticked(*engine.Game)                                            {}

func TestPlayersAreVariedAndImperfect(t *testing.T) {
	fates := fateCounter{}
	outcomes := map[engine.Outcome]int{}
	filledHalf := map[scripted.Style]int{}
	for seed := range uint64(200) {
		result := play(t, small, seed).Verify(fates).Result
		outcomes[result.Outcome]++
		if 2*result.Length >= small.Cells() {
			filledHalf[scripted.New(seed).Style]++
		}
	}
	for _, style := range scripted.Styles() {
		if filledHalf[style] == 0 {
			t.Errorf("no %s player fills half the board", style)
		}
	}
	if outcomes[engine.Wall] == 0 || outcomes[engine.Self] == 0 {
		t.Errorf("outcomes are %v, want both kinds of crash", outcomes)
	}
	if fates[engine.Reverse] == 0 || fates[engine.Straight] <= 200 {
		t.Errorf("fates are %v, want mashed keys", fates)
	}
}

func TestCarefulPlayersKnowTheRules(t *testing.T) {
	for _, rules := range []engine.Rules{{Wrap: true}, {Growth: 4, GrowLate: true}, {SolidTail: true}} {
		filledHalf := 0
		for seed := range uint64(20) {
			r, err := scripted.NearlyFlawless(seed).PlayBy(rules, small, 914)
			if err != nil {
				t.Fatal(err)
			}
			if r.Rules == rules && 2*r.Verify().Result.Length >= small.Cells() {
				filledHalf++
			}
		}
		if filledHalf < 10 {
			t.Errorf("under %+v, %d of 20 fill half the board", rules, filledHalf)
		}
	}
}

func TestAnInvalidDealIsAnError(t *testing.T) {
	if _, err := scripted.New(1).Play(engine.Board{Width: 2, Height: 2}, 1); err == nil {
		t.Error("played on 2x2")
	}
	if _, err := scripted.New(1).Play(small, 0); err == nil {
		t.Error("played game 0")
	}
}

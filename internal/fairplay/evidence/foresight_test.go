package evidence_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/bot/lookalike"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
)

func TestASolverThatFeintsGetsForesight(t *testing.T) {
	t.Parallel()
	r, err := lookalike.Solver{FeintEvery: 3, Width: 40}.Play(square(12), 6)
	if err != nil {
		t.Fatal(err)
	}
	wantFlags(t, r, evidence.FlagForesight)

	e := examine(t, r)
	if detail := e.Flags()[0].Detail; !strings.Contains(detail, "kept falling near the head") {
		t.Errorf("the flag says %q", detail)
	}
	if flags, _ := e.Verdict(100, nil); flags != nil {
		t.Errorf("with 100 apples known, the flags are %v", flags)
	}
	r.Rules = engine.Rules{Wrap: true, TickMS: 1000}
	wantFlags(t, r, evidence.FlagForesight)
}

func TestOnlyTheApplesThatWereReachedAreExcused(t *testing.T) {
	e := examine(t, playBot(t, "greedy", square(30), 1, bot.Options{}))
	if flags, _ := e.Verdict(1, nil); len(flags) != 1 {
		t.Errorf("with one apple known, the flags are %v", flags)
	}
	if flags, carried := e.Verdict(900, nil); flags != nil || carried != nil {
		t.Errorf("with all apples known, the flags are %v, and %v is carried", flags, carried)
	}
}

func TestABotThatStopsShortOfTheThresholdIsFoundOverItsRuns(t *testing.T) {
	var carried []byte
	for game := range uint32(20) {
		e := examine(t, playBot(t, "greedy", square(12), game+1, bot.Options{StopAtLength: 14}))
		if len(e.Flags()) > 0 {
			t.Fatalf("game %d has flags of its own: %v", game+1, e.Flags())
		}
		flags, next := e.Verdict(0, carried)
		if carried = next; flags == nil {
			continue
		}
		flag, reading := evidence.Explain(flags)[0], evidence.CarriedReading(carried)
		if flag.Name != "reaction" || !strings.Contains(flag.Detail, "player's runs") || reading.Value < 4 {
			t.Errorf("the flag is %q, with the reading %+v", flag, reading)
		}
		// The player's later runs are flagged too, however they are played, and there is nothing new to store.
		if flags, next = examine(t, carefulRun(t, 60)).Verdict(0, carried); flags == nil || !slices.Equal(next, carried) {
			t.Errorf("a later run has flags %v, and carries %v after %v", flags, next, carried)
		}
		return
	}
	t.Errorf("after 20 runs the reading is %+v", evidence.CarriedReading(carried))
}

func TestOneTryOfAScriptHoldsNoLaterRun(t *testing.T) {
	tried, carried := examine(t, playBot(t, "greedy", square(30), 1, bot.Options{})).Verdict(0, nil)
	if later, _ := examine(t, carefulRun(t, 60)).Verdict(0, carried); tried == nil || later != nil {
		t.Errorf("the script has flags %v, and the later run %v", tried, later)
	}
}

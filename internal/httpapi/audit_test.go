package httpapi_test

import (
	"testing"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/engine"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
	"github.com/snakeproof/snakeproof/replay"
)

func TestAnAuditAccountsForARun(t *testing.T) {
	s := Start(t, Background)
	r := Parsed(t, withLog("12x12", "r3 l4 d6"))
	before := s.Stored()

	verified := Try(s.Client.Verify(s.Ctx, r)).Must(t)

	Equal(t, "the database", s.Stored(), before)
	Equal(t, "the audit", verified.Audit, audit.Audit{
		Verdict: replay.Verified, Result: SampleResult,
		Apples:  []audit.Apple{{Tick: 8, Cell: engine.Cell{X: 11, Y: 7}, Points: 4}},
		Refused: []audit.Refusal{{Tick: 4, Key: engine.Left, Fate: engine.Reverse}}, RefusedTotal: 1,
		End:   audit.End{Head: engine.Cell{X: 11, Y: 11}, Heading: engine.Down, Hit: &engine.Cell{X: 11, Y: 12}},
		Flags: []audit.Flag{},
	})
	Equal(t, "the canonical log", verified.Replay.Inputs.String(), "R3L4D6")
	_, run := s.Entrant("adder", r)
	Equal(t, "the stored run's audit", Try(s.Client.Audit(s.Ctx, run.ID)).Must(t), verified.Audit)
}

func TestTheAuditOfARejectedRunNamesTheTickAndTheBug(t *testing.T) {
	s := Start(t)
	r := Parsed(t, `{"board":"12x12","game":914,"inputs":"R7U6","claim":{"score":4,"apple_ticks":[8]}}`)
	id := Try(s.Register("adder").API.Submit(s.Ctx, r, "")).Refused(t, "claim_mismatch").RunID

	for _, got := range []audit.Audit{
		Try(s.Client.Verify(s.Ctx, r)).Must(t).Audit, Try(s.Client.Audit(s.Ctx, id)).Must(t),
	} {
		if got.Verdict != replay.Rejected || got.Divergence == nil {
			t.Fatalf("got %s", Show(got))
		}
		Equal(t, "tick", got.Divergence.Tick, new(8))
		Equal(t, "cause", got.Divergence.LikelyCause, new(audit.UpDownSwapped))
	}
}

func TestVerifyTakesAnyBoardAndShowsFlags(t *testing.T) {
	s := Start(t)
	Equal(t, "on an unranked board",
		Try(s.Client.Verify(s.Ctx, Parsed(t, withLog("7x9", "R1")))).Must(t).Verdict, replay.Verified)
	if flags := Try(s.Client.Verify(s.Ctx, Toured(t, 1, 0))).Must(t).Flags; Flagged(flags, "cycle") == "" {
		t.Errorf("flags are %s, want cycle", Show(flags))
	}
}

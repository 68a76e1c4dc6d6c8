package httpapi_test

import (
	"testing"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

func TestAnAuditAccountsForARun(t *testing.T) {
	s := start(t, background)
	r := parsed(t, withLog("12x12", "r3 l4 d6"))
	before := s.stored()

	verified := try(s.Client.Verify(s.ctx, r)).must(t)

	equal(t, "the database", s.stored(), before)
	equal(t, "the audit", verified.Audit, audit.Audit{
		Verdict: replay.Verified, Result: sampleResult,
		Apples:  []audit.Apple{{Tick: 8, Cell: engine.Cell{X: 11, Y: 7}, Points: 4}},
		Refused: []audit.Refusal{{Tick: 4, Key: engine.Left, Fate: engine.Reverse}}, RefusedTotal: 1,
		End:   audit.End{Head: engine.Cell{X: 11, Y: 11}, Heading: engine.Down, Hit: &engine.Cell{X: 11, Y: 12}},
		Flags: []audit.Flag{},
	})
	equal(t, "the canonical log", verified.Replay.Inputs.String(), "R3L4D6")
	_, run := s.entrant("adder", r)
	equal(t, "the stored run's audit", try(s.Client.Audit(s.ctx, run.ID)).must(t), verified.Audit)
}

func TestTheAuditOfARejectedRunNamesTheTickAndTheBug(t *testing.T) {
	s := start(t)
	r := parsed(t, `{"board":"12x12","game":914,"inputs":"R7U6","claim":{"score":4,"apple_ticks":[8]}}`)
	id := try(s.register("adder").api.Submit(s.ctx, r, "")).refused(t, "claim_mismatch").RunID

	for _, got := range []audit.Audit{try(s.Client.Verify(s.ctx, r)).must(t).Audit, try(s.Client.Audit(s.ctx, id)).must(t)} {
		if got.Verdict != replay.Rejected || got.Divergence == nil {
			t.Fatalf("got %s", show(got))
		}
		equal(t, "tick", got.Divergence.Tick, new(8))
		equal(t, "cause", got.Divergence.LikelyCause, new(audit.UpDownSwapped))
	}
}

func TestVerifyTakesAnyBoardAndShowsFlags(t *testing.T) {
	s := start(t)
	equal(t, "on an unranked board", try(s.Client.Verify(s.ctx, parsed(t, withLog("7x9", "R1")))).must(t).Verdict, replay.Verified)
	if flags := try(s.Client.Verify(s.ctx, toured(t, 1, 0))).must(t).Flags; flagged(flags, "cycle") == "" {
		t.Errorf("flags are %s, want cycle", show(flags))
	}
}

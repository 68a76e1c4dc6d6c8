package intake_test

import (
	"testing"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/client"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
	"github.com/snakeproof/snakeproof/replay"
)

func TestAFlagShowsAndOpensADisputeButKeepsTheRank(t *testing.T) {
	s := Start(t)
	adder, run := s.Entrant("adder", Toured(t, 1, 0))
	s.Submit(adder, Toured(t, 1, 0))

	if Flagged(run.Flags, "cycle") == "" {
		t.Errorf("flags are %s, want cycle", Show(run.Flags))
	}
	Equal(t, "rank", run.Rank, new(1))
	Equal(t, "the entry's flags", Only(t, s.Leaderboard(Query{}).Entries).Flags, run.Flags)
	Equal(t, "the audit's flags", Try(s.Client.Audit(s.Ctx, run.ID)).Must(t).Flags, run.Flags)
	dispute := Only(t, s.Queue())
	Equal(t, "the disputed run", dispute.Run, run.Run)
	Equal(t, "who complains", dispute.Reasons[0].Player, nil)
	Contains(t, dispute.Reasons[0].Reason, "cycle")
}

func TestAFlaggedBotIsNeitherDisputedNorHeld(t *testing.T) {
	s := Start(t, HoldFlagged)
	s.Submit(s.RegisterIn(client.Bot, "viper"), Toured(t, 1, 0))

	s.Shows(Query{Division: client.Bot}, "1 viper")
	Equal(t, "the queue", s.Queue(), nil)
}

func TestAMoveToTheBotsWithdrawsOnlyTheServicesOwnDoubts(t *testing.T) {
	s := Start(t)
	viper, _ := s.Entrant("viper", Toured(t, 1, 0))
	doubted := s.Submit(viper, Toured(t, 2, 0))
	s.Dispute(s.Register("mamba"), doubted.ID)

	s.Change(viper, client.PlayerChange{Division: new(client.Bot)})

	Equal(t, "the queue", RunsOf(s.Queue()), []string{doubted.ID})
}

func TestAHeldRunRanksOnlyOnceItIsKept(t *testing.T) {
	s := Start(t, HoldFlagged)
	adder, _ := s.Entrant("adder", Eat(1))
	s.Entrant("mamba", Eat(2))

	held := s.Submit(adder, Toured(t, 1, 0))
	Equal(t, "the answer", []any{held.Status, held.Rank, held.PersonalBest}, []any{client.Held, new(2), false})
	s.Shows(Query{}, "1 mamba, 2 adder")

	s.Clock.Advance(7 * Day)
	dispute := Only(t, s.Queue())
	Equal(t, "the rank at stake", dispute.Rank, new(1))
	Try(s.Admin().Rule(s.Ctx, dispute.ID, client.Keep, "A patient person.")).Must(t)
	s.Shows(Query{}, "1 adder, 2 mamba")
	s.Shows(Query{Period: "2026-12-25"}, "1 adder, 2 mamba")
	s.Shows(Query{Period: "today"}, "")
	s.Check()
}

func TestBunchedPressesAreNoEvidence(t *testing.T) {
	s := Start(t, HoldFlagged)
	_, run := s.Entrant("adder", Parsed(t, `{"board":"12x12","game":914,"inputs":"RRRRRRRRRR2ULDRULDR3"}`))
	Equal(t, "status and flags", []any{run.Status, len(run.Flags)}, []any{client.Verified, 0})
}

func TestACopyIsFlaggedThroughEveryDisguise(t *testing.T) {
	s := Start(t)
	source := Toured(t, 1, 70)
	adder, original := s.Entrant("adder", source)
	blitz, lapped, padding := source, source, source
	blitz.Clock = replay.Blitz
	// A lap of a square, which ends where it began with a heading that allows the first press.
	lap := "R1D1L1U1"
	if source.Inputs.String()[0] == 'D' {
		lap = "R1U1L1D1"
	}
	lapped.Inputs, lapped.Claim = Try(replay.ParseLog(lap+source.Inputs.String())).Must(t), replay.Claim{}
	padding.Inputs = Try(replay.ParseLog("LLL" + source.Inputs.String())).Must(t)

	other := s.Another()
	for name, disguise := range map[string]replay.Replay{
		"exact": source, "another clock": blitz, "refused presses": padding, "an altered opening": lapped,
		"a longer ending": Toured(t, 1, 90), "a shorter ending": Toured(t, 1, 50),
	} {
		_, run := other.Entrant(name, disguise)
		Contains(t, Flagged(run.Flags, "copied"), original.ID)
		Equal(t, "the audit's flags", Try(s.Client.Audit(s.Ctx, run.ID)).Must(t).Flags, run.Flags)
	}

	_, short := s.Entrant("a short route", Toured(t, 1, 20))
	_, elsewhere := s.Entrant("another game", Toured(t, 2, 70))
	for name, flags := range map[string][]audit.Flag{
		"the original": s.Run(original.ID).Flags, "a short route": short.Flags, "another game": elsewhere.Flags,
		"the author's own repeat": s.Submit(adder, blitz).Flags,
	} {
		Equal(t, name, Flagged(flags, "copied"), "")
	}
}

func TestOfCopiesThatArriveTogetherOnlyOneIsTheOriginal(t *testing.T) {
	s := Start(t)
	players, r := Each([]string{"a", "b", "c", "d", "e", "f"}, s.Register), Toured(t, 1, 70)
	originals := 0
	submit := func(i int) (client.Submission, error) { return players[i].API.Submit(s.Ctx, r, "") }
	for _, o := range AtOnce(len(players), submit) {
		if Flagged(o.Must(t).Flags, "copied") == "" {
			originals++
		}
	}
	Equal(t, "runs not flagged as copied", originals, 1)
}

func TestAnUpgradedRunsOwnerIsNoCopierOfItsFirstCopy(t *testing.T) {
	s := Start(t)
	author, _ := s.Entrant("author", Toured(t, 1, 70))
	// As the first release stored it. The next instance to start indexes it.
	Try(s.Database().Exec(s.Ctx, `UPDATE runs SET unindexed = false, fingerprint = NULL, prefixes = '{}'`)).Must(t)
	s = s.Another(Background)

	_, copied := s.Entrant("copier", Toured(t, 1, 70))
	Contains(t, Flagged(copied.Flags, "copied"), "earlier run")
	Equal(t, "the author's next run", Flagged(s.Submit(author, Toured(t, 1, 72)).Flags, "copied"), "")
}

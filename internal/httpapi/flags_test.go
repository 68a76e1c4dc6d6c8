package httpapi_test

import (
	"slices"
	"testing"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/replay"
)

// flagged returns the detail of the named flag, or nothing.
func flagged(flags []audit.Flag, name string) string {
	if i := slices.IndexFunc(flags, func(f audit.Flag) bool { return f.Name == name }); i >= 0 {
		return flags[i].Detail
	}
	return ""
}

func TestAFlagShowsAndOpensADisputeButKeepsTheRank(t *testing.T) {
	s := start(t)
	adder, run := s.entrant("adder", toured(t, 1, 0))
	s.submit(adder, toured(t, 1, 0))

	if flagged(run.Flags, "cycle") == "" {
		t.Errorf("flags are %s, want cycle", show(run.Flags))
	}
	equal(t, "rank", run.Rank, new(1))
	equal(t, "the entry's flags", only(t, s.leaderboard(query{}).Entries).Flags, run.Flags)
	equal(t, "the audit's flags", try(s.Client.Audit(s.ctx, run.ID)).must(t).Flags, run.Flags)
	dispute := only(t, s.queue())
	equal(t, "the disputed run", dispute.Run, run.Run)
	equal(t, "who complains", dispute.Reasons[0].Player, nil)
	contains(t, dispute.Reasons[0].Reason, "cycle")
}

func TestAFlaggedBotIsNeitherDisputedNorHeld(t *testing.T) {
	s := start(t, holdFlagged)
	s.submit(s.registerIn(client.Bot, "viper"), toured(t, 1, 0))

	s.shows(query{Division: client.Bot}, "1 viper")
	equal(t, "the queue", s.queue(), nil)
}

func TestAMoveToTheBotsWithdrawsOnlyTheServicesOwnDoubts(t *testing.T) {
	s := start(t)
	viper, _ := s.entrant("viper", toured(t, 1, 0))
	doubted := s.submit(viper, toured(t, 2, 0))
	s.dispute(s.register("mamba"), doubted.ID)

	s.change(viper, client.PlayerChange{Division: new(client.Bot)})

	equal(t, "the queue", runsOf(s.queue()), []string{doubted.ID})
}

func TestAHeldRunRanksOnlyOnceItIsKept(t *testing.T) {
	s := start(t, holdFlagged)
	adder, _ := s.entrant("adder", eat(1))
	s.entrant("mamba", eat(2))

	held := s.submit(adder, toured(t, 1, 0))
	equal(t, "the answer", []any{held.Status, held.Rank, held.PersonalBest}, []any{client.Held, new(2), false})
	s.shows(query{}, "1 mamba, 2 adder")

	s.clock.Advance(7 * day)
	dispute := only(t, s.queue())
	equal(t, "the rank at stake", dispute.Rank, new(1))
	try(s.Admin().Rule(s.ctx, dispute.ID, client.Keep, "A patient person.")).must(t)
	s.shows(query{}, "1 adder, 2 mamba")
	s.shows(query{Period: "2026-12-25"}, "1 adder, 2 mamba")
	s.shows(query{Period: "today"}, "")
	s.Check()
}

func TestBunchedPressesAreNoEvidence(t *testing.T) {
	s := start(t, holdFlagged)
	_, run := s.entrant("adder", parsed(t, withLog("12x12", "RRRRRRRRRR2ULDRULDR3")))
	equal(t, "status and flags", []any{run.Status, len(run.Flags)}, []any{client.Verified, 0})
}

func TestACopyIsFlaggedThroughEveryDisguise(t *testing.T) {
	s := start(t)
	source := toured(t, 1, 70)
	adder, original := s.entrant("adder", source)
	blitz, lapped, padding := source, source, source
	blitz.Clock = replay.Blitz
	// A lap of a square, which ends where it began with a heading that allows the first press.
	lap := "R1D1L1U1"
	if source.Inputs.String()[0] == 'D' {
		lap = "R1U1L1D1"
	}
	lapped.Inputs, lapped.Claim = try(replay.ParseLog(lap+source.Inputs.String())).must(t), replay.Claim{}
	padding.Inputs = try(replay.ParseLog("LLL" + source.Inputs.String())).must(t)

	other := s.another()
	for name, disguise := range map[string]replay.Replay{
		"exact": source, "another clock": blitz, "refused presses": padding, "an altered opening": lapped,
		"a longer ending": toured(t, 1, 90), "a shorter ending": toured(t, 1, 50),
	} {
		_, run := other.entrant(name, disguise)
		contains(t, flagged(run.Flags, "copied"), original.ID)
		equal(t, "the audit's flags", try(s.Client.Audit(s.ctx, run.ID)).must(t).Flags, run.Flags)
	}

	_, short := s.entrant("a short route", toured(t, 1, 20))
	_, elsewhere := s.entrant("another game", toured(t, 2, 70))
	for name, flags := range map[string][]audit.Flag{
		"the original": s.run(original.ID).Flags, "a short route": short.Flags, "another game": elsewhere.Flags,
		"the author's own repeat": s.submit(adder, blitz).Flags,
	} {
		equal(t, name, flagged(flags, "copied"), "")
	}
}

func TestOfCopiesThatArriveTogetherOnlyOneIsTheOriginal(t *testing.T) {
	s := start(t)
	players, r := each([]string{"a", "b", "c", "d", "e", "f"}, s.register), toured(t, 1, 70)
	originals := 0
	for _, o := range atOnce(len(players), func(i int) (client.Submission, error) { return players[i].api.Submit(s.ctx, r, "") }) {
		if flagged(o.must(t).Flags, "copied") == "" {
			originals++
		}
	}
	equal(t, "runs not flagged as copied", originals, 1)
}

func TestAnUpgradedRunsOwnerIsNoCopierOfItsFirstCopy(t *testing.T) {
	s := start(t)
	author, _ := s.entrant("author", toured(t, 1, 70))
	// As the first release stored it. The next instance to start indexes it.
	try(s.database().Exec(s.ctx, `UPDATE runs SET unindexed = false, fingerprint = NULL, prefixes = '{}'`)).must(t)
	s = s.another(background)

	_, copied := s.entrant("copier", toured(t, 1, 70))
	contains(t, flagged(copied.Flags, "copied"), "earlier run")
	equal(t, "the author's next run", flagged(s.submit(author, toured(t, 1, 72)).Flags, "copied"), "")
}

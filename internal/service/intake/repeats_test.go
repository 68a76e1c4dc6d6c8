package intake_test

import (
	"testing"

	"github.com/snakeproof/snakeproof/client"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
	"github.com/snakeproof/snakeproof/replay"
)

func TestADisqualifiedRunCannotReturnWithOneMoreLetter(t *testing.T) {
	s := Start(t)
	adder, short := s.Entrant("adder", Eat(2))
	long := s.Submit(adder, Toured(t, 1, 60))
	s.SetStatus(short.ID, client.Disqualified)
	s.SetStatus(long.ID, client.Disqualified)

	repeats := []client.Submission{
		s.Submit(adder, Extended(t, Eat(2), "U")),
		s.Submit(adder, Plan{Clock: "blitz", Apples: 2}.Play()),
		s.Submit(adder, Toured(t, 1, 80)),
	}

	for _, repeat := range repeats {
		Equal(t, "the repeat's status", repeat.Status, client.Held)
	}
	s.Shows(Query{}, "")
	Equal(t, "disputes for a moderator to settle", len(s.Queue()), len(repeats))

	s.Entrant("mamba", Eat(2))
	s.Submit(adder, Plan{Apples: 2, Laps: 1}.Play())
	s.Shows(Query{}, "1 mamba, 2 adder")
	s.Check()
}

func TestARepeatThatScoresNoMoreCountsInNoLaterPeriod(t *testing.T) {
	s := Start(t)
	adder, _ := s.Entrant("adder", Toured(t, 1, 70))

	s.Clock.Advance(Day)
	Equal(t, "status", s.Submit(adder, Extended(t, Toured(t, 1, 70), "U")).Status, client.Verified)
	s.Shows(Query{Period: "today"}, "")
	s.Shows(Query{Period: "this-week"}, "1 adder")

	s.Clock.Advance(7 * Day)
	s.Submit(adder, Toured(t, 1, 60))
	s.Shows(Query{Period: "today"}, "")
	s.Shows(Query{Period: "this-week"}, "")

	s.Submit(adder, Toured(t, 1, 71))
	s.Shows(Query{Period: "today"}, "1 adder")
	s.Shows(Query{Period: "this-week"}, "1 adder")
	s.Check()
}

func TestARepeatPlayedLiveCountsOnItsOriginalsDay(t *testing.T) {
	s := Start(t)
	adder, _ := s.Entrant("adder", Plan{Game: s.DailyGame(), Clock: "blitz", Apples: 2}.Play())

	s.PlayLive(adder, 2)

	s.Shows(Query{Period: "today", Live: true}, "1 adder")
	s.Shows(Query{Daily: "today", Live: true}, "1 adder")
}

func TestARejectedAttemptIsNoOriginal(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")
	s.Reject(adder, Eat(2))
	s.Reject(adder, Toured(t, 1, 70))
	s.Clock.Advance(Day)

	s.Submit(adder, Eat(2))
	s.Shows(Query{Period: "today"}, "1 adder")
	_, run := s.Entrant("mamba", Toured(t, 1, 70))
	Equal(t, "copied", Flagged(run.Flags, "copied"), "")
}

// Otherwise a cheat could store a twin of each run, to take its place.
func TestARepeatDoesNotReplaceItsDisqualifiedOriginal(t *testing.T) {
	s := Start(t)
	adder, original := s.Entrant("adder", Eat(2))
	twin := s.Submit(adder, Extended(t, Eat(2), "U"))

	s.SetStatus(original.ID, client.Disqualified)
	Equal(t, "the twin's status", s.Run(twin.ID).Status, client.Held)
	Equal(t, "the queue", RunsOf(s.Queue()), []string{twin.ID})
	s.Shows(Query{}, "")

	s.SetStatus(original.ID, client.Verified)
	Equal(t, "the twin's status at the end", s.Run(twin.ID).Status, client.Verified)
	Equal(t, "the twin's history", ActionsOf(s.Run(twin.ID).History), []string{"hold", "release"})
	Equal(t, "the queue at the end", s.Queue(), nil)
	Equal(t, "the entry", Only(t, s.Leaderboard(Query{}).Entries).RunID, original.ID)
	s.Check()
}

func TestADisqualifiedRunCannotReturnWithAnAppleMoreOrFewer(t *testing.T) {
	s := Start(t)
	adder, original := s.Entrant("adder", Toured(t, 1, 20))
	storedBefore := s.Submit(adder, Toured(t, 1, 19))
	s.SetStatus(original.ID, client.Disqualified)

	for _, id := range []string{
		storedBefore.ID, s.Submit(adder, Toured(t, 1, 21)).ID, s.Submit(adder, Toured(t, 1, 16)).ID,
	} {
		Equal(t, "status", s.Run(id).Status, client.Held)
	}
	Equal(t, "a much shorter run", s.Submit(adder, Toured(t, 1, 8)).Status, client.Verified)
	s.Check()
}

func TestABannedOrDeletedPlayersRunsCannotReturnFromANewAccount(t *testing.T) {
	for name, remove := range map[string]func(Instance, Player){
		"banned": func(s Instance, p Player) { s.Change(p, client.PlayerChange{Banned: new(true)}) },
		"banned, then deleted": func(s Instance, p Player) {
			s.Change(p, client.PlayerChange{Banned: new(true)})
			Did(s.Admin().DeletePlayer(s.Ctx, p.ID)).Must(s.T)
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := Start(t)
			adder, _ := s.Entrant("adder", Toured(t, 1, 20))
			s.Submit(adder, Toured(t, 2, 100))
			s.Submit(adder, Plan{Game: 3, Apples: 2}.Play())
			s.SetStatus(s.Submit(adder, Plan{Game: 4, Apples: 2}.Play()).ID, client.Disqualified)
			remove(s, adder)
			s.Rebuild()

			again := s.Register("adder again")
			for i, r := range []replay.Replay{
				Toured(t, 1, 20), Toured(t, 1, 19), Toured(t, 1, 21), Toured(t, 2, 70), Plan{Game: 4, Apples: 2}.Play(),
			} {
				Equal(t, "the status of run "+Show(i), s.Submit(again, r).Status, client.Held)
			}
			Equal(t, "a path that anyone might take", s.Submit(again, Plan{Game: 3, Apples: 2}.Play()).Status, client.Verified)
			s.Check()
		})
	}
}

func TestABarLastsAsLongAsTheBanAndSparesACopysOriginal(t *testing.T) {
	s := Start(t)
	author, _ := s.Entrant("author", Toured(t, 1, 70))
	cheat, _ := s.Entrant("cheat", Toured(t, 1, 70))
	s.Change(cheat, client.PlayerChange{Banned: new(true)})
	s.Submit(cheat, Toured(t, 2, 20))

	Equal(t, "the author's next run", s.Submit(author, Toured(t, 1, 71)).Status, client.Verified)
	Equal(t, "a run sent during the ban", s.Submit(author, Toured(t, 2, 20)).Status, client.Held)
	s.Change(cheat, client.PlayerChange{Banned: new(false)})
	Equal(t, "after the ban", s.Submit(author, Toured(t, 2, 21)).Status, client.Verified)
}

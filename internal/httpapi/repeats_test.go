package httpapi_test

import (
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/replay"
)

func TestADisqualifiedRunCannotReturnWithOneMoreLetter(t *testing.T) {
	s := start(t)
	adder, short := s.entrant("adder", eat(2))
	long := s.submit(adder, toured(t, 1, 60))
	s.setStatus(short.ID, client.Disqualified)
	s.setStatus(long.ID, client.Disqualified)

	repeats := []client.Submission{
		s.submit(adder, extended(t, eat(2), "U")),
		s.submit(adder, plan{clock: "blitz", apples: 2}.play()),
		s.submit(adder, toured(t, 1, 80)),
	}

	for _, repeat := range repeats {
		equal(t, "the repeat's status", repeat.Status, client.Held)
	}
	s.shows(query{}, "")
	equal(t, "disputes for a moderator to settle", len(s.queue()), len(repeats))

	s.entrant("mamba", eat(2))
	s.submit(adder, plan{apples: 2, laps: 1}.play())
	s.shows(query{}, "1 mamba, 2 adder")
	s.Check()
}

func TestARepeatThatScoresNoMoreCountsInNoLaterPeriod(t *testing.T) {
	s := start(t)
	adder, _ := s.entrant("adder", toured(t, 1, 70))

	s.clock.Advance(day)
	equal(t, "status", s.submit(adder, extended(t, toured(t, 1, 70), "U")).Status, client.Verified)
	s.shows(query{Period: "today"}, "")
	s.shows(query{Period: "this-week"}, "1 adder")

	s.clock.Advance(7 * day)
	s.submit(adder, toured(t, 1, 60))
	s.shows(query{Period: "today"}, "")
	s.shows(query{Period: "this-week"}, "")

	s.submit(adder, toured(t, 1, 71))
	s.shows(query{Period: "today"}, "1 adder")
	s.shows(query{Period: "this-week"}, "1 adder")
	s.Check()
}

func TestARepeatPlayedLiveCountsOnItsOriginalsDay(t *testing.T) {
	s := start(t)
	adder, _ := s.entrant("adder", plan{game: s.dailyGame(), clock: "blitz", apples: 2}.play())

	s.playLive(adder, 2)

	s.shows(query{Period: "today", Live: true}, "1 adder")
	s.shows(query{Daily: "today", Live: true}, "1 adder")
}

func TestARejectedAttemptIsNoOriginal(t *testing.T) {
	s := start(t)
	adder := s.register("adder")
	s.reject(adder, eat(2))
	s.reject(adder, toured(t, 1, 70))
	s.clock.Advance(day)

	s.submit(adder, eat(2))
	s.shows(query{Period: "today"}, "1 adder")
	_, run := s.entrant("mamba", toured(t, 1, 70))
	equal(t, "copied", flagged(run.Flags, "copied"), "")
}

// Otherwise a cheat could store a twin of each run, to take its place.
func TestARepeatDoesNotReplaceItsDisqualifiedOriginal(t *testing.T) {
	s := start(t)
	adder, original := s.entrant("adder", eat(2))
	twin := s.submit(adder, extended(t, eat(2), "U"))

	s.setStatus(original.ID, client.Disqualified)
	equal(t, "the twin's status", s.run(twin.ID).Status, client.Held)
	equal(t, "the queue", runsOf(s.queue()), []string{twin.ID})
	s.shows(query{}, "")

	s.setStatus(original.ID, client.Verified)
	equal(t, "the twin's status at the end", s.run(twin.ID).Status, client.Verified)
	equal(t, "the twin's history", actionsOf(s.run(twin.ID).History), []string{"hold", "release"})
	equal(t, "the queue at the end", s.queue(), nil)
	equal(t, "the entry", only(t, s.leaderboard(query{}).Entries).RunID, original.ID)
	s.Check()
}

func TestADisqualifiedRunCannotReturnWithAnAppleMoreOrFewer(t *testing.T) {
	s := start(t)
	adder, original := s.entrant("adder", toured(t, 1, 20))
	storedBefore := s.submit(adder, toured(t, 1, 19))
	s.setStatus(original.ID, client.Disqualified)

	for _, id := range []string{storedBefore.ID, s.submit(adder, toured(t, 1, 21)).ID, s.submit(adder, toured(t, 1, 16)).ID} {
		equal(t, "status", s.run(id).Status, client.Held)
	}
	equal(t, "a much shorter run", s.submit(adder, toured(t, 1, 8)).Status, client.Verified)
	s.Check()
}

func TestABannedOrDeletedPlayersRunsCannotReturnFromANewAccount(t *testing.T) {
	for name, remove := range map[string]func(instance, player){
		"banned":  func(s instance, p player) { s.change(p, client.PlayerChange{Banned: new(true)}) },
		"deleted": func(s instance, p player) { did(p.api.DeletePlayer(s.ctx, p.ID)).must(s.t) },
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t)
			adder, _ := s.entrant("adder", toured(t, 1, 20))
			s.submit(adder, toured(t, 2, 100))
			s.submit(adder, plan{game: 3, apples: 2}.play())
			s.setStatus(s.submit(adder, plan{game: 4, apples: 2}.play()).ID, client.Disqualified)
			remove(s, adder)
			s.rebuild()

			again := s.register("adder again")
			for i, r := range []replay.Replay{toured(t, 1, 20), toured(t, 1, 19), toured(t, 1, 21), toured(t, 2, 70), plan{game: 4, apples: 2}.play()} {
				equal(t, "the status of run "+show(i), s.submit(again, r).Status, client.Held)
			}
			equal(t, "a path that anyone might take", s.submit(again, plan{game: 3, apples: 2}.play()).Status, client.Verified)
			s.Check()
		})
	}
}

func TestABarLastsAsLongAsTheBanAndSparesACopysOriginal(t *testing.T) {
	s := start(t)
	author, _ := s.entrant("author", toured(t, 1, 70))
	cheat, _ := s.entrant("cheat", toured(t, 1, 70))
	s.change(cheat, client.PlayerChange{Banned: new(true)})
	s.submit(cheat, toured(t, 2, 20))

	equal(t, "the author's next run", s.submit(author, toured(t, 1, 71)).Status, client.Verified)
	equal(t, "a run sent during the ban", s.submit(author, toured(t, 2, 20)).Status, client.Held)
	s.change(cheat, client.PlayerChange{Banned: new(false)})
	equal(t, "after the ban", s.submit(author, toured(t, 2, 21)).Status, client.Verified)
}

package httpapi_test

import (
	"testing"

	"github.com/snakeproof/snakeproof/client"
)

func TestAMoveTreatsFlaggedRunsAsTheNewDivisionWould(t *testing.T) {
	s := start(t, holdFlagged)
	viper, run := s.entrant("viper", toured(t, 7, 100))
	equal(t, "the status on arrival", run.Status, client.Held)

	s.change(viper, client.PlayerChange{Division: new(client.Bot)})
	equal(t, "the bots' entry", only(t, s.leaderboard(query{Division: client.Bot}).Entries).RunID, run.ID)
	equal(t, "the queue among bots", s.queue(), nil)

	s.change(viper, client.PlayerChange{Division: new(client.Human)})
	s.shows(query{}, "")
	equal(t, "the queue among humans", runsOf(s.queue()), []string{run.ID})
	equal(t, "the history", actionsOf(s.run(run.ID).History), []string{"release", "hold"})

	s.setStatus(run.ID, client.Verified)
	s.change(viper, client.PlayerChange{Division: new(client.Bot)})
	s.change(viper, client.PlayerChange{Division: new(client.Human)})
	equal(t, "a run that was ruled on", s.run(run.ID).Status, client.Verified)
	equal(t, "the queue at the end", s.queue(), nil)
	s.Check()
}

func TestAMoveToTheBotsReleasesNoRepeatOfADisqualifiedRun(t *testing.T) {
	s := start(t)
	adder, original := s.entrant("adder", eat(2))
	s.setStatus(original.ID, client.Disqualified)
	twin := s.submit(adder, extended(t, eat(2), "U"))

	s.change(adder, client.PlayerChange{Division: new(client.Bot)})
	equal(t, "the twin's status", s.run(twin.ID).Status, client.Held)
	equal(t, "the queue", runsOf(s.queue()), []string{twin.ID})
}

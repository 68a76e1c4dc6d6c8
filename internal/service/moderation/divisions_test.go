package moderation_test

import (
	"testing"

	"github.com/snakeproof/snakeproof/client"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func TestAMoveTreatsFlaggedRunsAsTheNewDivisionWould(t *testing.T) {
	s := Start(t, HoldFlagged)
	viper, run := s.Entrant("viper", Toured(t, 7, 100))
	Equal(t, "the status on arrival", run.Status, client.Held)

	s.Change(viper, client.PlayerChange{Division: new(client.Bot)})
	Equal(t, "the bots' entry", Only(t, s.Leaderboard(Query{Division: client.Bot}).Entries).RunID, run.ID)
	Equal(t, "the queue among bots", s.Queue(), nil)

	s.Change(viper, client.PlayerChange{Division: new(client.Human)})
	s.Shows(Query{}, "")
	Equal(t, "the queue among humans", RunsOf(s.Queue()), []string{run.ID})
	Equal(t, "the history", ActionsOf(s.Run(run.ID).History), []string{"release", "hold"})

	s.SetStatus(run.ID, client.Verified)
	s.Change(viper, client.PlayerChange{Division: new(client.Bot)})
	s.Change(viper, client.PlayerChange{Division: new(client.Human)})
	Equal(t, "a run that was ruled on", s.Run(run.ID).Status, client.Verified)
	Equal(t, "the queue at the end", s.Queue(), nil)
	s.Check()
}

func TestAMoveToTheBotsReleasesNoRepeatOfADisqualifiedRun(t *testing.T) {
	s := Start(t)
	adder, original := s.Entrant("adder", Eat(2))
	s.SetStatus(original.ID, client.Disqualified)
	twin := s.Submit(adder, Extended(t, Eat(2), "U"))

	s.Change(adder, client.PlayerChange{Division: new(client.Bot)})
	Equal(t, "the twin's status", s.Run(twin.ID).Status, client.Held)
	Equal(t, "the queue", RunsOf(s.Queue()), []string{twin.ID})
}

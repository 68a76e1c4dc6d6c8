package competitions_test

import (
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/model/event"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

type change = client.CompetitionChange

func TestAnyRuleCanChangeUntilTheFirstTicket(t *testing.T) {
	s := Start(t, Background)
	s.AddMode("quick", Small, engine.Rules{TickMS: 80})
	c, adder := s.Cup(Rules{Games: []uint32{914}, Attempts: 2, Clock: "blitz"}), s.Register("adder")
	want := c.Competition
	want.Name = "Winter cup"
	Equal(t, "a renamed competition", c.Change(change{"name": "Winter cup"}).Must(t), want)
	c.Change(change{"require": "refereed"}).Refused(t, "invalid_parameter")
	c.Change(change{"ends_at": Friday.Add(-time.Hour)}).Refused(t, "invalid_parameter")
	c.Ask(adder, 2).Refused(t, "invalid_parameter") // A refused ticket fixes nothing.

	got := c.Change(change{"mode": "quick", "rounds": 2, "attempts": nil}).Must(t)
	Equal(t, "the new rules", []any{got.Mode, got.Rounds, got.Attempts == nil}, []any{"quick", 2, true})
	ticket := c.Ask(adder, 1).Must(t)
	Equal(t, "the ticket", []any{ticket.Mode, ticket.Game}, []any{"quick", uint32(914)})
	Equal(t, "the rounds in the log", Only(t, s.Journaled(event.CompetitionChanged, 1)).Rules.Rounds, 2)

	Did(adder.API.DeletePlayer(s.Ctx, adder.ID)).Must(t)
	for _, fixed := range []change{
		{"rounds": 3}, {"board": "12x12"}, {"deals": "fresh"}, {"deals": []int{914, 7}}, {"attempts": 1},
		{"private": true}, {"division": "bot"}, {"grace_seconds": 0}, {"starts_at": Friday.Add(time.Minute)},
	} {
		c.Change(fixed).Refused(t, "conflict")
	}
	c.Change(change{"name": "Cup", "rounds": 2, "deals": "shared", "ends_at": Friday.Add(2 * time.Hour)}).Must(t)
	s.Clock.Set(Friday.Add(2 * time.Hour))
	c.Change(change{"ends_at": Friday.Add(3 * time.Hour)}).Refused(t, "conflict")
	c.Change(change{"name": "Late"}).Must(t)
}

func TestAReopenedCompetitionDoesNotKeepDealsThatWereShown(t *testing.T) {
	s := Start(t)
	c := s.Cup(Rules{Games: []uint32{914}})
	c.End()
	c.Change(change{"ends_at": Friday.Add(9 * time.Hour)}).Must(t)
	Equal(t, "the old deal", c.Ask(s.Register("adder"), 1).Must(t).Game == 914, false)
}

func TestASealFollowsTheEnd(t *testing.T) {
	s := Start(t, Background)
	adder := s.Register("adder")
	longer, shorter := s.Cup(Rules{Games: []uint32{1}}), s.Cup(Rules{Games: []uint32{2}, GraceSeconds: new(0)})
	cancelled := s.Cup(Rules{Games: []uint32{3}})
	runs := Each([]Cup{longer, shorter, cancelled}, func(c Cup) string { return c.Play(adder, 1, Plan{Apples: 1}).ID })
	sealed := func(want ...bool) {
		t.Helper()
		Equal(t, "the seals", Each(runs, func(id string) bool { return s.Run(id).Sealed }), want)
		replays := Try(s.Client.Replays(s.Ctx, runs)).Must(t)
		Equal(t, "the withheld replays", Each(replays, func(r client.RunReplay) bool { return r.Replay == nil }), want)
	}
	longer.Change(change{"ends_at": Friday.Add(9 * time.Hour)}).Must(t)
	Equal(t, "the state", shorter.Change(change{"ends_at": "now"}).Must(t).State, "ended")
	sealed(true, false, true)
	Did(s.Admin().CancelCompetition(s.Ctx, cancelled.ID)).Must(t)
	longer.End() // That was its first end.
	sealed(true, false, false)
	opened := Each(s.Journaled(event.RunOpened, 2), func(e event.Event) string { return e.RunID })
	Equal(t, "the opened runs", opened, runs[1:])
	s.Clock.Set(Friday.Add(10 * time.Hour))
	sealed(false, false, false)
	s.Journaled(event.RunOpened, 3)
	s.Check()
}

func TestACancelledCompetitionLeavesTheListAndHasNoStandings(t *testing.T) {
	s := Start(t, Background)
	c, final, adder := s.Cup(Rules{}), s.Cup(Rules{}), s.Register("adder")
	c.Play(adder, 1, Plan{Apples: 1})
	underWay := c.Ask(adder, 1).Must(t)
	for range 2 {
		Did(s.Admin().CancelCompetition(s.Ctx, c.ID)).Must(t)
	}
	Only(t, s.Journaled(event.CompetitionCancelled, 1))
	Equal(t, "the state", Try(s.Client.Competition(s.Ctx, c.ID)).Must(t).State, "cancelled")
	Equal(t, "the list", Only(t, Try(s.Client.Competitions(s.Ctx, client.Page{})).Must(t).Competitions).ID, final.ID)
	late := s.SubmitOn(underWay.Ticket, adder, Plan{Game: underWay.Game, Apples: 2}.Play())
	Equal(t, "the run that was under way", late.Competition.Reason, "too_late")
	c.Shows("")
	Equal(t, "the grade sheet", gradeSheet(s, c, "")[1:], []string{})
	c.Ask(adder, 1).Refused(t, "competition_closed")
	c.Finalize().Refused(t, "conflict")
	c.Change(change{"ends_at": Friday.Add(time.Hour)}).Refused(t, "conflict")

	final.End()
	final.Finalize().Must(t)
	Did(s.Admin().CancelCompetition(s.Ctx, final.ID)).Refused(t, "conflict")
	Did(s.Admin().RemoveEntrant(s.Ctx, final.ID, adder.ID)).Refused(t, "conflict")
	final.Change(change{"rounds": 2}).Refused(t, "conflict")
	s.Check()
}

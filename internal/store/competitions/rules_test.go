package competitions_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/client"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
	"github.com/snakeproof/snakeproof/replay"
)

func TestACompetitionHasDefaultsAndGoesThroughItsStates(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")
	created := Try(s.Admin().CreateCompetition(s.Ctx,
		Rules{Name: " Cup ", Board: Small, EndsAt: Friday.Add(time.Hour)})).Must(t)
	Equal(t, "the competition", created, client.Competition{
		ID: created.ID, Name: "Cup", State: "open", Mode: "12x12",
		Board: Small, Clock: "steady", Division: "human", Rounds: 1, Deals: "fresh", Require: "refereed",
		StartsAt: Friday, EndsAt: Friday.Add(time.Hour), GraceSeconds: 900, CreatedAt: Friday,
	})

	c := s.Cup(Rules{StartsAt: Friday.Add(time.Minute), Games: []uint32{914, 4294967295}})
	is := func(state client.CompetitionState, games []uint32) {
		t.Helper()
		listed := Try(s.Client.Competitions(s.Ctx, client.Page{Limit: 1})).Must(t).Competitions[0]
		Equal(t, "the listed competition", listed, Try(s.Client.Competition(s.Ctx, c.ID)).Must(t))
		Equal(t, "the state", listed.State, state)
		Equal(t, "the games", listed.Games, games)
	}
	is("upcoming", nil)
	c.Ask(adder, 1).Refused(t, "competition_closed")
	s.Clock.Set(c.StartsAt)
	is("open", nil)
	c.Ask(adder, 3).Refused(t, "invalid_parameter")
	c.Ask(s.RegisterIn(client.Bot, "robot"), 1).Refused(t, "forbidden")
	inGrace, late := c.Ask(adder, 0).Must(t), c.Ask(adder, 2).Must(t)
	s.Clock.Set(c.EndsAt)
	is("open", nil)
	c.Ask(adder, 1).Refused(t, "competition_closed")
	Equal(t, "a run in the grace", *s.SubmitOn(inGrace.Ticket, adder, Eat(1)).Competition,
		client.Participation{ID: c.ID, Round: 1, Counted: true})
	c.Finalize().Refused(t, "conflict")
	c.End()
	is("ended", []uint32{914, 4294967295})
	Equal(t, "a late run",
		s.SubmitOn(late.Ticket, adder, Plan{Game: late.Game, Apples: 1}.Play()).Competition.Reason, "too_late")
	Equal(t, "making it final again", c.Finalize().Must(t), c.Finalize().Must(t))
	is("final", []uint32{914, 4294967295})
	c.Shows("1:adder:4")
	s.Check()
}

func TestTheLimitOnAttemptsHoldsAcrossInstances(t *testing.T) {
	s := Start(t)
	c, adder, instances := s.Cup(Rules{Attempts: 3, Rounds: 2}), s.Register("adder"), []Instance{s, s.Another()}
	granted := 0
	for _, answer := range AtOnce(12, func(i int) (client.Ticket, error) {
		return instances[i%2].Client.As(adder.Token).Ticket(s.Ctx, client.TicketRequest{Competition: c.ID})
	}) {
		if answer.Err == nil {
			granted++
		} else {
			answer.Refused(t, "no_attempts_left")
		}
	}
	Equal(t, "the tickets granted", granted, 3)

	again := Request{
		Line: "POST /v1/tickets", Token: adder.Token, Body: `{"competition":"` + c.ID + `","round":2}`,
		Header: http.Header{"Idempotency-Key": {strings.Repeat("k", 22)}},
	}
	first := s.Send(again).Body
	Equal(t, "a retry's ticket", instances[1].Send(again).Body, first)
	second := Try(adder.API.Attempts(s.Ctx, c.ID)).Must(t).Rounds[1]
	Equal(t, "the attempts used and left", []int{second.Used, *second.Left}, []int{1, 2})
	Contains(t, first, second.Ticket.Ticket)
	s.SubmitOn(second.Ticket.Ticket, adder, Plan{Game: second.Ticket.Game, Apples: 1}.Play())
	Equal(t, "the round once played", Try(adder.API.Attempts(s.Ctx, c.ID)).Must(t).Rounds[1],
		client.RoundAttempts{Round: 2, Used: 1, Left: new(2), TakenAt: &Friday, BestScore: new(4)})
}

func TestARunCountsOnlyAsTheRulesRequire(t *testing.T) {
	s := Start(t)
	adder, boa := s.Register("adder"), s.Register("boa")
	live := s.Cup(Rules{Require: client.RequireLive, Games: []uint32{914}})
	refereed := s.Cup(Rules{Require: client.RequireRefereed})
	reason := func(ticket client.Ticket, p Player, r replay.Replay) client.NotCountedReason {
		return s.SubmitOn(ticket.Ticket, p, r).Competition.Reason
	}
	Equal(t, "too fast", live.Play(adder, 1, Plan{Apples: 3}).Competition.Reason, "not_live")
	ticket := live.Ask(adder, 1).Must(t)
	s.Clock.Advance(PlayTime(Eat(2)))
	Equal(t, "another's ticket", reason(ticket, boa, Eat(2)), "wrong_player")
	Equal(t, "another game", reason(ticket, adder, Plan{Game: 7, Apples: 1}.Play()), "wrong_deal")
	rejected := Try(adder.API.Submit(s.Ctx, Overclaimed(Eat(2)), ticket.Ticket)).Refused(t, "claim_mismatch")
	Equal(t, "rejected", s.Run(rejected.RunID).Competition.Reason, "rejected")
	counted := s.SubmitOn(ticket.Ticket, adder, Eat(2))
	Equal(t, "a live run on a shared deal",
		[]any{counted.Competition.Counted, counted.NotRefereedReason}, []any{true, client.OpenDeal})
	Equal(t, "a second run on the ticket", reason(ticket, adder, Eat(4)), "ticket_used")
	live.Shows("1:adder:9")
	s.Shows(Query{}, "")

	for _, reports := range []bool{false, true} {
		ticket = refereed.Ask(boa, 1).Must(t)
		run, stamp := Plan{Game: ticket.Game, Apples: 1}.Play(), ""
		if s.Clock.Advance(PlayTime(run)); reports {
			stamp = Try(boa.API.Progress(s.Ctx, ticket.Ticket, "", run.Inputs.String())).Must(t)
		}
		sent := Try(boa.API.SubmitStamped(s.Ctx, run, ticket.Ticket, stamp)).Must(t)
		Equal(t, "whether it counts", sent.Competition.Counted, reports)
		Equal(t, "a fresh deal's ordinary rank", sent.Rank, new(1))
	}
	refereed.Shows("1:boa:4")
	s.Check()
}

func TestAReplayThatWasSentBeforeStillCounts(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")
	for name, r := range map[string]replay.Replay{"short": Eat(2), "long": Plan{Laps: 1200, Apples: 2}.Play()} {
		before := s.Submit(adder, r)
		for range 2 {
			c := s.Cup(Rules{Games: []uint32{914}})
			ticket := c.Ask(adder, 1).Must(t).Ticket
			first, retry := s.SubmitOn(ticket, adder, r), s.SubmitOn(ticket, adder, r)
			Equal(t, name+": new runs", []bool{first.Created, first.ID != before.ID, retry.Created}, []bool{true, true, false})
			Equal(t, name+": the retry", retry.Run, first.Run)
			Equal(t, name+": the replay", Try(adder.API.Replay(s.Ctx, first.ID)).Must(t), r.Canonical())
			c.Shows("1:adder:9")
		}
		Equal(t, name+": a retry with no ticket", s.Submit(adder, r).ID, before.ID)
	}

	c := s.Cup(Rules{Games: []uint32{914}})
	s.SetStatus(c.Play(adder, 1, Plan{Apples: 6}).ID, client.Disqualified)
	Equal(t, "a disqualified replay on a new ticket", c.Play(adder, 1, Plan{Apples: 6}).Status, client.Held)
	c.Shows("")
	s.Check()
}

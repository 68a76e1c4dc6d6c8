package httpapi_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/model/event"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
	"github.com/snakeproof/snakeproof/replay"
)

func init() {
	audiences["POST /v1/competitions"] = "moderator admin"
	audiences["POST /v1/competitions/{id}/final"] = "moderator admin"
	audiences["GET /v1/competitions/{id}/attempts"] = "owner stranger"
	castExtras["competitions"] = func(s Instance) string {
		brief := newCup(s, rules{EndsAt: s.Clock.Now().Add(time.Microsecond), GraceSeconds: new(0)})
		s.Clock.Advance(time.Microsecond)
		return brief.ID
	}
}

type rules = client.CompetitionRequest

// cup is a competition under test.
type cup struct {
	client.Competition
	s Instance
}

// cup creates a competition. By default it is on the small board, lasts an hour, and takes runs at any speed.
func newCup(s Instance, r rules) cup {
	s.T.Helper()
	r.Name, r.Board = "Cup", Small
	if r.EndsAt.IsZero() {
		r.EndsAt = s.Clock.Now().Add(time.Hour)
	}
	if r.Require == "" {
		r.Require = client.RequireVerified
	}
	return cup{Try(s.Admin().CreateCompetition(s.Ctx, r)).Must(s.T), s}
}

func (c cup) ask(p Player, round int) Outcome[client.Ticket] {
	return Try(p.API.Ticket(c.s.Ctx, client.TicketRequest{Competition: c.ID, Round: round}))
}

// play takes a ticket and submits the plan on its game.
func (c cup) play(p Player, round int, run Plan) client.Submission {
	c.s.T.Helper()
	ticket := c.ask(p, round).Must(c.s.T)
	run.Game = ticket.Game
	return c.s.SubmitOn(ticket.Ticket, p, run.Play())
}

func (c cup) end() { c.s.Clock.Set(c.EndsAt.Add(time.Duration(c.GraceSeconds) * time.Second)) }

func (c cup) finalize() Outcome[client.Competition] { return Try(c.s.Admin().MakeFinal(c.s.Ctx, c.ID)) }

func (c cup) standings() []client.Standing { return All(c.s.T, c.s.Client.AllStandings(c.s.Ctx, c.ID)) }

// shows compares the standings with a list of rank:name:score.
func (c cup) shows(want string) {
	c.s.T.Helper()
	got := Each(c.standings(), func(e client.Standing) string { return fmt.Sprintf("%d:%s:%d", e.Rank, e.Player.Name, e.Score) })
	Equal(c.s.T, "the standings", strings.Join(got, " "), want)
}

// journaled returns the public events of one type, once there are at least n.
func journaled(s Instance, kind event.Type, n int) (found []event.Event) {
	s.T.Helper()
	db := s.Database()
	for deadline := time.Now().Add(Patience); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		var lines string
		Did(db.QueryRow(s.Ctx, `SELECT coalesce(string_agg(convert_from(events, 'UTF8'), '' ORDER BY seq), '') FROM journal WHERE stream = 'public'`).
			Scan(&lines)).Must(s.T)
		found = nil
		for line := range strings.Lines(lines) {
			var e event.Event
			if Did(json.Unmarshal([]byte(line), &e)).Must(s.T); e.Type == kind {
				found = append(found, e)
			}
		}
		if len(found) >= n {
			return found
		}
	}
	s.T.Fatalf("the journal has %d events of type %s, want %d", len(found), kind, n)
	return nil
}

func TestACompetitionHasDefaultsAndGoesThroughItsStates(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")
	created := Try(s.Admin().CreateCompetition(s.Ctx, rules{Name: " Cup ", Board: Small, EndsAt: Friday.Add(time.Hour)})).Must(t)
	Equal(t, "the competition", created, client.Competition{
		ID: created.ID, Name: "Cup", State: "open", Board: Small, Clock: "steady", Division: "human", Rounds: 1, Deals: "fresh", Require: "live",
		StartsAt: Friday, EndsAt: Friday.Add(time.Hour), GraceSeconds: 900, CreatedAt: Friday,
	})

	c := newCup(s, rules{StartsAt: Friday.Add(time.Minute), Games: []uint32{914, 4294967295}})
	is := func(state client.CompetitionState, games []uint32) {
		t.Helper()
		listed := Try(s.Client.Competitions(s.Ctx, client.Page{Limit: 1})).Must(t).Competitions[0]
		Equal(t, "the listed competition", listed, Try(s.Client.Competition(s.Ctx, c.ID)).Must(t))
		Equal(t, "the state", listed.State, state)
		Equal(t, "the games", listed.Games, games)
	}
	is("upcoming", nil)
	c.ask(adder, 1).Refused(t, "competition_closed")
	s.Clock.Set(c.StartsAt)
	is("open", nil)
	c.ask(adder, 3).Refused(t, "invalid_parameter")
	c.ask(s.RegisterIn(client.Bot, "robot"), 1).Refused(t, "forbidden")
	inGrace, late := c.ask(adder, 0).Must(t), c.ask(adder, 2).Must(t)
	s.Clock.Set(c.EndsAt)
	is("open", nil)
	c.ask(adder, 1).Refused(t, "competition_closed")
	Equal(t, "a run in the grace", *s.SubmitOn(inGrace.Ticket, adder, Eat(1)).Competition, client.Participation{ID: c.ID, Round: 1, Counted: true})
	c.finalize().Refused(t, "conflict")
	c.end()
	is("ended", []uint32{914, 4294967295})
	Equal(t, "a late run", s.SubmitOn(late.Ticket, adder, Plan{Game: late.Game, Apples: 1}.Play()).Competition.Reason, "too_late")
	Equal(t, "making it final again", c.finalize().Must(t), c.finalize().Must(t))
	is("final", []uint32{914, 4294967295})
	c.shows("1:adder:4")
	s.Check()
}

func TestRulesThatCannotWorkAreRefused(t *testing.T) {
	s := Start(t)
	for fields, cause := range map[string]string{
		`"name":" "`: "name is missing", `"name":"a\nb"`: "one line", `"ends_at":""`: "ends_at is missing", `"ends_at":"sunday"`: "with its zone",
		`"ends_at":"2020-01-01T00:00:00Z"`: "in the future", `"starts_at":"2031-01-01T00:00:00Z"`: "after starts_at", `"rounds":0`: "rounds must",
		`"rounds":1001`: "rounds must", `"attempts":0`: "attempts must", `"grace_seconds":-1`: "grace_seconds must", `"clock":"slow"`: "clock must",
		`"division":"cat"`: "division must", `"require":"luck"`: "require must", `"deals":"shared","require":"refereed"`: "use fresh deals",
		`"deals":[1],"require":"refereed"`: "use fresh deals", `"deals":[1,2],"rounds":3`: "each of the 3 rounds", `"deals":[0]`: "deals must",
		`"deals":[4294967296]`: "deals must", `"deals":{}`: "deals must", `"deals":[]`: "deals must", `"deals":"daily"`: "deals must",
	} {
		answer := s.Send(Request{Line: "POST /v1/competitions", Token: s.AdminToken, Body: `{"name":"Cup","board":"12x12","ends_at":"2030-01-01T00:00:00+02:00",` + fields + `}`})
		answer.Refused(t, http.StatusBadRequest, "invalid_parameter")
		Contains(t, answer.Body, cause)
	}
	most := make([]uint32, 1000)
	for i := range most {
		most[i] = 4294967295 - uint32(i)
	}
	Equal(t, "the last round's game", newCup(s, rules{Games: most}).ask(s.Register("adder"), 1000).Must(t).Game, most[999])
}

func TestTheLimitOnAttemptsHoldsAcrossInstances(t *testing.T) {
	s := Start(t)
	c, adder, instances := newCup(s, rules{Attempts: 3, Rounds: 2}), s.Register("adder"), []Instance{s, s.Another()}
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
	Equal(t, "the round once played", Try(adder.API.Attempts(s.Ctx, c.ID)).Must(t).Rounds[1], client.RoundAttempts{Round: 2, Used: 1, Left: new(2), TakenAt: &Friday, BestScore: new(4)})
}

func TestARunCountsOnlyAsTheRulesRequire(t *testing.T) {
	s := Start(t)
	adder, boa := s.Register("adder"), s.Register("boa")
	live, refereed := newCup(s, rules{Require: client.RequireLive, Games: []uint32{914}}), newCup(s, rules{Require: client.RequireRefereed})
	reason := func(ticket client.Ticket, p Player, r replay.Replay) client.NotCountedReason {
		return s.SubmitOn(ticket.Ticket, p, r).Competition.Reason
	}
	Equal(t, "too fast", live.play(adder, 1, Plan{Apples: 3}).Competition.Reason, "not_live")
	ticket := live.ask(adder, 1).Must(t)
	s.Clock.Advance(PlayTime(Eat(2)))
	Equal(t, "another's ticket", reason(ticket, boa, Eat(2)), "wrong_player")
	Equal(t, "another game", reason(ticket, adder, Plan{Game: 7, Apples: 1}.Play()), "wrong_deal")
	rejected := Try(adder.API.Submit(s.Ctx, Overclaimed(Eat(2)), ticket.Ticket)).Refused(t, "claim_mismatch")
	Equal(t, "rejected", s.Run(rejected.RunID).Competition.Reason, "rejected")
	counted := s.SubmitOn(ticket.Ticket, adder, Eat(2))
	Equal(t, "a live run on a shared deal", []any{counted.Competition.Counted, counted.NotRefereedReason}, []any{true, client.OpenDeal})
	Equal(t, "a second run on the ticket", reason(ticket, adder, Eat(4)), "ticket_used")
	live.shows("1:adder:9")
	s.Shows(Query{}, "")

	for _, reports := range []bool{false, true} {
		ticket = refereed.ask(boa, 1).Must(t)
		run, stamp := Plan{Game: ticket.Game, Apples: 1}.Play(), ""
		if s.Clock.Advance(PlayTime(run)); reports {
			stamp = Try(boa.API.Progress(s.Ctx, ticket.Ticket, "", run.Inputs.String())).Must(t)
		}
		sent := Try(boa.API.SubmitStamped(s.Ctx, run, ticket.Ticket, stamp)).Must(t)
		Equal(t, "whether it counts", sent.Competition.Counted, reports)
		Equal(t, "a fresh deal's ordinary rank", sent.Rank, new(1))
	}
	refereed.shows("1:boa:4")
	s.Check()
}

func TestAReplayThatWasSentBeforeStillCounts(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")
	for name, r := range map[string]replay.Replay{"short": Eat(2), "long": Plan{Laps: 1200, Apples: 2}.Play()} {
		before := s.Submit(adder, r)
		for range 2 {
			c := newCup(s, rules{Games: []uint32{914}})
			ticket := c.ask(adder, 1).Must(t).Ticket
			first, retry := s.SubmitOn(ticket, adder, r), s.SubmitOn(ticket, adder, r)
			Equal(t, name+": new runs", []bool{first.Created, first.ID != before.ID, retry.Created}, []bool{true, true, false})
			Equal(t, name+": the retry", retry.Run, first.Run)
			Equal(t, name+": the replay", Try(adder.API.Replay(s.Ctx, first.ID)).Must(t), r.Canonical())
			c.shows("1:adder:9")
		}
		Equal(t, name+": a retry with no ticket", s.Submit(adder, r).ID, before.ID)
	}

	c := newCup(s, rules{Games: []uint32{914}})
	s.SetStatus(c.play(adder, 1, Plan{Apples: 6}).ID, client.Disqualified)
	Equal(t, "a disqualified replay on a new ticket", c.play(adder, 1, Plan{Apples: 6}).Status, client.Held)
	c.shows("")
	s.Check()
}

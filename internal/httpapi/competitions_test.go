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
	"github.com/snakeproof/snakeproof/replay"
)

func init() {
	audiences["POST /v1/competitions"] = "moderator admin"
	audiences["POST /v1/competitions/{id}/final"] = "moderator admin"
	audiences["GET /v1/competitions/{id}/attempts"] = "owner stranger"
	castExtras["competitions"] = func(s instance) string {
		brief := s.cup(rules{EndsAt: s.clock.Now().Add(time.Microsecond), GraceSeconds: new(0)})
		s.clock.Advance(time.Microsecond)
		return brief.ID
	}
}

type rules = client.CompetitionRequest

// cup is a competition under test.
type cup struct {
	client.Competition
	s instance
}

// cup creates a competition. By default it is on the small board, lasts an hour, and takes runs at any speed.
func (s instance) cup(r rules) cup {
	s.t.Helper()
	r.Name, r.Board = "Cup", small
	if r.EndsAt.IsZero() {
		r.EndsAt = s.clock.Now().Add(time.Hour)
	}
	if r.Require == "" {
		r.Require = client.RequireVerified
	}
	return cup{try(s.Admin().CreateCompetition(s.ctx, r)).must(s.t), s}
}

func (c cup) ask(p player, round int) outcome[client.Ticket] {
	return try(p.api.Ticket(c.s.ctx, client.TicketRequest{Competition: c.ID, Round: round}))
}

// play takes a ticket and submits the plan on its game.
func (c cup) play(p player, round int, run plan) client.Submission {
	c.s.t.Helper()
	ticket := c.ask(p, round).must(c.s.t)
	run.game = ticket.Game
	return c.s.submitOn(ticket.Ticket, p, run.play())
}

func (c cup) end() { c.s.clock.Set(c.EndsAt.Add(time.Duration(c.GraceSeconds) * time.Second)) }

func (c cup) finalize() outcome[client.Competition] { return try(c.s.Admin().MakeFinal(c.s.ctx, c.ID)) }

func (c cup) standings() []client.Standing { return all(c.s.t, c.s.Client.AllStandings(c.s.ctx, c.ID)) }

// shows compares the standings with a list of rank:name:score.
func (c cup) shows(want string) {
	c.s.t.Helper()
	got := each(c.standings(), func(e client.Standing) string { return fmt.Sprintf("%d:%s:%d", e.Rank, e.Player.Name, e.Score) })
	equal(c.s.t, "the standings", strings.Join(got, " "), want)
}

// journaled returns the public events of one type, once there are at least n.
func (s instance) journaled(kind event.Type, n int) (found []event.Event) {
	s.t.Helper()
	db := s.database()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		var lines string
		did(db.QueryRow(s.ctx, `SELECT coalesce(string_agg(convert_from(events, 'UTF8'), '' ORDER BY seq), '') FROM journal WHERE stream = 'public'`).
			Scan(&lines)).must(s.t)
		found = nil
		for line := range strings.Lines(lines) {
			var e event.Event
			if did(json.Unmarshal([]byte(line), &e)).must(s.t); e.Type == kind {
				found = append(found, e)
			}
		}
		if len(found) >= n {
			return found
		}
	}
	s.t.Fatalf("the journal has %d events of type %s, want %d", len(found), kind, n)
	return nil
}

func TestACompetitionHasDefaultsAndGoesThroughItsStates(t *testing.T) {
	s := start(t)
	adder := s.register("adder")
	created := try(s.Admin().CreateCompetition(s.ctx, rules{Name: " Cup ", Board: small, EndsAt: friday.Add(time.Hour)})).must(t)
	equal(t, "the competition", created, client.Competition{
		ID: created.ID, Name: "Cup", State: "open", Board: small, Clock: "steady", Division: "human", Rounds: 1, Deals: "fresh", Require: "live",
		StartsAt: friday, EndsAt: friday.Add(time.Hour), GraceSeconds: 900, CreatedAt: friday,
	})

	c := s.cup(rules{StartsAt: friday.Add(time.Minute), Games: []uint32{914, 4294967295}})
	is := func(state client.CompetitionState, games []uint32) {
		t.Helper()
		listed := try(s.Client.Competitions(s.ctx, client.Page{Limit: 1})).must(t).Competitions[0]
		equal(t, "the listed competition", listed, try(s.Client.Competition(s.ctx, c.ID)).must(t))
		equal(t, "the state", listed.State, state)
		equal(t, "the games", listed.Games, games)
	}
	is("upcoming", nil)
	c.ask(adder, 1).refused(t, "competition_closed")
	s.clock.Set(c.StartsAt)
	is("open", nil)
	c.ask(adder, 3).refused(t, "invalid_parameter")
	c.ask(s.registerIn(client.Bot, "robot"), 1).refused(t, "forbidden")
	inGrace, late := c.ask(adder, 0).must(t), c.ask(adder, 2).must(t)
	s.clock.Set(c.EndsAt)
	is("open", nil)
	c.ask(adder, 1).refused(t, "competition_closed")
	equal(t, "a run in the grace", *s.submitOn(inGrace.Ticket, adder, eat(1)).Competition, client.Participation{ID: c.ID, Round: 1, Counted: true})
	c.finalize().refused(t, "conflict")
	c.end()
	is("ended", []uint32{914, 4294967295})
	equal(t, "a late run", s.submitOn(late.Ticket, adder, plan{game: late.Game, apples: 1}.play()).Competition.Reason, "too_late")
	equal(t, "making it final again", c.finalize().must(t), c.finalize().must(t))
	is("final", []uint32{914, 4294967295})
	c.shows("1:adder:4")
	s.Check()
}

func TestRulesThatCannotWorkAreRefused(t *testing.T) {
	s := start(t)
	for fields, cause := range map[string]string{
		`"name":" "`: "name is missing", `"name":"a\nb"`: "one line", `"ends_at":""`: "ends_at is missing", `"ends_at":"sunday"`: "with its zone",
		`"ends_at":"2020-01-01T00:00:00Z"`: "in the future", `"starts_at":"2031-01-01T00:00:00Z"`: "after starts_at", `"rounds":0`: "rounds must",
		`"rounds":1001`: "rounds must", `"attempts":0`: "attempts must", `"grace_seconds":-1`: "grace_seconds must", `"clock":"slow"`: "clock must",
		`"division":"cat"`: "division must", `"require":"luck"`: "require must", `"deals":"shared","require":"refereed"`: "use fresh deals",
		`"deals":[1],"require":"refereed"`: "use fresh deals", `"deals":[1,2],"rounds":3`: "each of the 3 rounds", `"deals":[0]`: "deals must",
		`"deals":[4294967296]`: "deals must", `"deals":{}`: "deals must", `"deals":[]`: "deals must", `"deals":"daily"`: "deals must",
	} {
		answer := s.send(request{line: "POST /v1/competitions", token: s.AdminToken, body: `{"name":"Cup","board":"12x12","ends_at":"2030-01-01T00:00:00+02:00",` + fields + `}`})
		answer.refused(t, http.StatusBadRequest, "invalid_parameter")
		contains(t, answer.body, cause)
	}
	most := make([]uint32, 1000)
	for i := range most {
		most[i] = 4294967295 - uint32(i)
	}
	equal(t, "the last round's game", s.cup(rules{Games: most}).ask(s.register("adder"), 1000).must(t).Game, most[999])
}

func TestTheLimitOnAttemptsHoldsAcrossInstances(t *testing.T) {
	s := start(t)
	c, adder, instances := s.cup(rules{Attempts: 3, Rounds: 2}), s.register("adder"), []instance{s, s.another()}
	granted := 0
	for _, answer := range atOnce(12, func(i int) (client.Ticket, error) {
		return instances[i%2].Client.As(adder.Token).Ticket(s.ctx, client.TicketRequest{Competition: c.ID})
	}) {
		if answer.err == nil {
			granted++
		} else {
			answer.refused(t, "no_attempts_left")
		}
	}
	equal(t, "the tickets granted", granted, 3)

	again := request{
		line: "POST /v1/tickets", token: adder.Token, body: `{"competition":"` + c.ID + `","round":2}`,
		header: http.Header{"Idempotency-Key": {strings.Repeat("k", 22)}},
	}
	first := s.send(again).body
	equal(t, "a retry's ticket", instances[1].send(again).body, first)
	second := try(adder.api.Attempts(s.ctx, c.ID)).must(t).Rounds[1]
	equal(t, "the attempts used and left", []int{second.Used, *second.Left}, []int{1, 2})
	contains(t, first, second.Ticket.Ticket)
	s.submitOn(second.Ticket.Ticket, adder, plan{game: second.Ticket.Game, apples: 1}.play())
	equal(t, "the round once played", try(adder.api.Attempts(s.ctx, c.ID)).must(t).Rounds[1], client.RoundAttempts{Round: 2, Used: 1, Left: new(2), TakenAt: &friday, BestScore: new(4)})
}

func TestARunCountsOnlyAsTheRulesRequire(t *testing.T) {
	s := start(t)
	adder, boa := s.register("adder"), s.register("boa")
	live, refereed := s.cup(rules{Require: client.RequireLive, Games: []uint32{914}}), s.cup(rules{Require: client.RequireRefereed})
	reason := func(ticket client.Ticket, p player, r replay.Replay) client.NotCountedReason {
		return s.submitOn(ticket.Ticket, p, r).Competition.Reason
	}
	equal(t, "too fast", live.play(adder, 1, plan{apples: 3}).Competition.Reason, "not_live")
	ticket := live.ask(adder, 1).must(t)
	s.clock.Advance(playTime(eat(2)))
	equal(t, "another's ticket", reason(ticket, boa, eat(2)), "wrong_player")
	equal(t, "another game", reason(ticket, adder, plan{game: 7, apples: 1}.play()), "wrong_deal")
	rejected := try(adder.api.Submit(s.ctx, overclaimed(eat(2)), ticket.Ticket)).refused(t, "claim_mismatch")
	equal(t, "rejected", s.run(rejected.RunID).Competition.Reason, "rejected")
	counted := s.submitOn(ticket.Ticket, adder, eat(2))
	equal(t, "a live run on a shared deal", []any{counted.Competition.Counted, counted.NotRefereedReason}, []any{true, client.OpenDeal})
	equal(t, "a second run on the ticket", reason(ticket, adder, eat(4)), "ticket_used")
	live.shows("1:adder:9")
	s.shows(query{}, "")

	for _, reports := range []bool{false, true} {
		ticket = refereed.ask(boa, 1).must(t)
		run, stamp := plan{game: ticket.Game, apples: 1}.play(), ""
		if s.clock.Advance(playTime(run)); reports {
			stamp = try(boa.api.Progress(s.ctx, ticket.Ticket, "", run.Inputs.String())).must(t)
		}
		sent := try(boa.api.SubmitStamped(s.ctx, run, ticket.Ticket, stamp)).must(t)
		equal(t, "whether it counts", sent.Competition.Counted, reports)
		equal(t, "a fresh deal's ordinary rank", sent.Rank, new(1))
	}
	refereed.shows("1:boa:4")
	s.Check()
}

func TestAReplayThatWasSentBeforeStillCounts(t *testing.T) {
	s := start(t)
	adder := s.register("adder")
	for name, r := range map[string]replay.Replay{"short": eat(2), "long": plan{laps: 1200, apples: 2}.play()} {
		before := s.submit(adder, r)
		for range 2 {
			c := s.cup(rules{Games: []uint32{914}})
			ticket := c.ask(adder, 1).must(t).Ticket
			first, retry := s.submitOn(ticket, adder, r), s.submitOn(ticket, adder, r)
			equal(t, name+": new runs", []bool{first.Created, first.ID != before.ID, retry.Created}, []bool{true, true, false})
			equal(t, name+": the retry", retry.Run, first.Run)
			equal(t, name+": the replay", try(adder.api.Replay(s.ctx, first.ID)).must(t), r.Canonical())
			c.shows("1:adder:9")
		}
		equal(t, name+": a retry with no ticket", s.submit(adder, r).ID, before.ID)
	}

	c := s.cup(rules{Games: []uint32{914}})
	s.setStatus(c.play(adder, 1, plan{apples: 6}).ID, client.Disqualified)
	equal(t, "a disqualified replay on a new ticket", c.play(adder, 1, plan{apples: 6}).Status, client.Held)
	c.shows("")
	s.Check()
}

package httpapi_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/event"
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
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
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
		contains(t, string(answer.body), cause)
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
	first := string(s.send(again).body)
	equal(t, "a retry's ticket", string(instances[1].send(again).body), first)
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

func TestStandingsFollowModerationUntilTheyAreFinal(t *testing.T) {
	s := start(t)
	c := s.cup(rules{Games: []uint32{914, 7}})
	adder, boa, cobra, dugite := s.register("adder"), s.register("boa"), s.register("cobra"), s.register("dugite")
	c.play(adder, 1, plan{apples: 1})
	best := c.play(adder, 1, plan{apples: 3})
	last := c.play(adder, 2, plan{apples: 1})
	c.play(boa, 1, plan{apples: 2})
	c.play(cobra, 1, plan{apples: 2})
	slow := c.play(dugite, 1, plan{apples: 2, laps: 1})
	c.shows("1:adder:19 2:boa:9 2:cobra:9 4:dugite:9")
	top := c.standings()[0]
	equal(t, "the leader's sums", []any{top.Ticks, top.RoundsPlayed, top.Losses, top.MeanTicks, top.RunID},
		[]any{int64(best.Result.LastAppleTick + last.Result.LastAppleTick), 2, 2, float64(best.Result.Ticks+last.Result.Ticks) / 2, last.ID})
	equal(t, "one player's rank", only(t, try(s.Client.Standings(s.ctx, c.ID, client.Page{}, cobra.ID)).must(t).Entries).Rank, 2)

	s.setStatus(best.ID, client.Disqualified)
	c.shows("1:boa:9 1:cobra:9 3:dugite:9 4:adder:8")
	s.setStatus(best.ID, client.Verified)
	s.change(boa, client.PlayerChange{Banned: new(true)})
	s.change(dugite, client.PlayerChange{Division: new(client.Bot)})
	c.shows("1:adder:19 2:cobra:9")
	s.change(boa, client.PlayerChange{Banned: new(false)})
	s.change(dugite, client.PlayerChange{Division: new(client.Human)})
	did(cobra.api.DeletePlayer(s.ctx, cobra.ID)).must(t)
	c.shows("1:adder:19 2:boa:9 3:dugite:9")
	s.Check()

	c.end()
	s.dispute(boa, slow.ID)
	contains(t, c.finalize().refused(t, "conflict").Detail, slow.ID)
	s.setStatus(slow.ID, client.Verified)
	c.finalize().must(t)
	frozen := c.standings()
	s.setStatus(best.ID, client.Disqualified)
	s.change(dugite, client.PlayerChange{Banned: new(true)})
	did(boa.api.DeletePlayer(s.ctx, boa.ID)).must(t)
	frozen[1].Player.Name = ""
	equal(t, "the final standings", c.standings(), frozen)
	equal(t, "the entrants in the log", only(t, s.journaled(event.CompetitionFinal, 1)).Entrants, 3)
	equal(t, "the standings in the log", only(t, s.journaled(event.CompetitionStandings, 1)).Standings, each(frozen, func(e client.Standing) event.Standing {
		return event.Standing{Rank: e.Rank, PlayerID: e.Player.ID, Score: e.Score, Ticks: e.Ticks, RoundsPlayed: e.RoundsPlayed}
	}))
	s.Check()
}

// finalizeDuring ends the competition and makes it final, while a write stands still after its insert into a table.
func (c cup) finalizeDuring(table string, write func() error) {
	s, t := c.s, c.s.t
	db := s.database()
	try(db.Exec(s.ctx, `
		CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END';
		CREATE TRIGGER stall AFTER INSERT ON `+table+` EXECUTE FUNCTION stall();
		SELECT pg_advisory_lock(1)`)).must(t)
	awaitWaiters := func(want int) {
		ctx, cancel := context.WithTimeout(s.ctx, 20*time.Second)
		defer cancel()
		for waiting := 0; waiting < want; time.Sleep(5 * time.Millisecond) {
			did(db.QueryRow(ctx, `SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`).Scan(&waiting)).must(t)
		}
	}
	written, finalized := make(chan error, 1), make(chan error, 1)
	go func() { written <- write() }()
	awaitWaiters(1)
	c.end()
	go func() { finalized <- c.finalize().err }()
	awaitWaiters(2)
	try(db.Exec(s.ctx, `SELECT pg_advisory_unlock(1)`)).must(t)
	did(<-written).must(t)
	if err := <-finalized; err != nil {
		did(err).refused(t, "unavailable")
		c.finalize().must(t)
	}
}

func TestMakingFinalWaitsForARulingInFlight(t *testing.T) {
	s := start(t)
	c := s.cup(rules{})
	run := c.play(s.register("adder"), 1, plan{apples: 1})
	c.finalizeDuring("jobs", func() error { return try(s.Admin().SetRunStatus(s.ctx, run.ID, client.Disqualified, "Not their play.")).err })
	equal(t, "the entrants in the log", only(t, s.journaled(event.CompetitionFinal, 1)).Entrants, 0)
	c.shows("")
}

func TestMakingFinalWaitsForARunInFlight(t *testing.T) {
	s := start(t)
	c, adder := s.cup(rules{Games: []uint32{914}}), s.register("adder")
	ticket := c.ask(adder, 1).must(t).Ticket
	c.finalizeDuring("totals", func() error { return try(adder.api.Submit(s.ctx, eat(1), ticket)).err })
	equal(t, "the entrants in the log", only(t, s.journaled(event.CompetitionFinal, 1)).Entrants, 1)
	c.shows("1:adder:4")
}

func TestRunsThatArriveTogetherAddUp(t *testing.T) {
	s := start(t)
	c, adder := s.cup(rules{Rounds: 2}), s.register("adder")
	tickets := make([]client.Ticket, 12)
	for i := range tickets {
		tickets[i] = c.ask(adder, 1+i%2).must(t)
	}
	for _, answer := range atOnce(len(tickets), func(i int) (client.Submission, error) {
		return adder.api.Submit(s.ctx, plan{game: tickets[i].Game, apples: i % 3}.play(), tickets[i].Ticket)
	}) {
		answer.must(t)
	}
	c.shows("1:adder:18")
	s.Check()
}

func TestARunDoesNotBuildOnATotalThatHasYetToFollowARuling(t *testing.T) {
	s := start(t)
	c, adder := s.cup(rules{Games: []uint32{914}}), s.register("adder")
	c.play(adder, 1, plan{apples: 3})
	try(s.database().Exec(s.ctx, `
		UPDATE runs SET status = 'disqualified';
		INSERT INTO jobs (kind, actor_role, actor_id, player, player_id, run, run_id, phase, touched_at)
		SELECT 'disqualified', 'admin', '', seq, id, 0, '', 'rank', now() + '1 day' FROM players`)).must(t)
	c.play(adder, 1, plan{apples: 2, laps: 1})
	c.shows("1:adder:9")
}

func TestAHeldRunKeepsACompetitionFromBecomingFinal(t *testing.T) {
	s := start(t, holdFlagged)
	c, adder := s.cup(rules{Games: []uint32{914}}), s.register("adder")
	inTime, late := c.ask(adder, 1).must(t).Ticket, c.ask(adder, 1).must(t).Ticket
	held := s.submitOn(inTime, adder, toured(t, 914, 100))
	c.end()
	equal(t, "the late run's status", s.submitOn(late, adder, toured(t, 914, 110)).Status, client.Held)
	c.shows("")
	c.finalize().refused(t, "conflict")
	s.setStatus(held.ID, client.Verified)
	c.finalize().must(t)
	c.shows("1:adder:5044")
}

func TestRebuildRestoresACompetitionsStandings(t *testing.T) {
	s := start(t)
	c := s.cup(rules{Games: []uint32{914}})
	for apples, name := range []string{"adder", "boa", "cobra"} {
		c.play(s.register(name), 1, plan{apples: apples})
	}
	damage := func(sql string, differences int) {
		t.Helper()
		try(s.database().Exec(s.ctx, sql)).must(t)
		equal(t, "the differences found", try(s.Core.Checker(func(string) {}).Check(s.ctx)).must(t).Differences, differences)
		try(s.Core.Checker(func(string) {}).Rebuild(s.ctx)).must(t)
		c.shows("1:cobra:9 2:boa:4 3:adder:0")
		s.Check()
	}
	damage(`UPDATE totals SET score = 99 WHERE score = 4`, 1)
	damage(`DELETE FROM totals; DELETE FROM entries`, 3)
	c.end()
	c.finalize().must(t)
	damage(`UPDATE entries SET sort_key = 1`, 3)
}

package httpapi_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func TestABadParameterIsNamed(t *testing.T) {
	s := Start(t)
	adder, _ := s.Entrant("adder", Eat(1))
	filters := []string{
		"division=cyborg", "division=", "live=yes", "live=true&live=false",
		"period=yesterday", "period=2026-02-30", "period=2026-1-5", "period=2025-W53", "period=2026-W00", "period=%00",
		"game=0", "game=-1", "game=4294967296", "game=1.5", "daily=2026-W52", "daily=all",
		"period=today&game=914", "period=all&daily=today", "game=914&daily=today",
	}
	paging := []string{"limit=0", "limit=1001", "limit=ten", "cursor=x", "cursor=%00", "cursor=AAAAAAAA"}
	for path, queries := range map[string][][]string{
		"/v1/leaderboards/12x12": {
			filters, paging, {"around=1", "players=" + strings.Repeat("a,", 200) + "a"},
		},
		"/v1/leaderboards/12x12/players/" + adder.ID: {
			filters, {"around=-1", "around=501", "limit=5", "cursor=x", "players=a"},
		},
		"/v1/players/" + adder.ID + "/runs": {paging},
		"/v1/disputes":                      {paging, {"status=all"}},
		"/v1/history":                       {paging, {"player=%00"}},
		"/v1/boards":                        {{"day=tomorrow", "day=9999-12-31"}},
	} {
		for _, group := range queries {
			for _, q := range group {
				name, _, _ := strings.Cut(q, "=")
				problem := s.Send(Request{Line: "GET " + path + "?" + q, Token: s.AdminToken}).
					Refused(t, http.StatusBadRequest, "invalid_parameter")
				Contains(t, problem.Detail, name)
			}
		}
	}
}

func TestWhatASocialSiteAddsToASharedLinkIsIgnored(t *testing.T) {
	s := Start(t)
	_, run := s.Entrant("adder", Eat(1))
	for _, link := range []string{
		"/v1/leaderboards/12x12?format=csv&", "/v1/leaderboards/12x12?", "/v1/runs/" + run.ID + "/replay?",
		"/v1/runs/" + run.ID + "/receipt?",
	} {
		want := s.Get(link).Is(t, http.StatusOK).Body
		for _, added := range []string{"fbclid=abc123", "gclid=a&gclid=b", "utm_source=&utm_term=50%;off", "igsh=a"} {
			Equal(t, link+added, s.Get(link+added).Body, want)
		}
	}
}

func TestAWholeNumberMayBeWrittenAsAFloat(t *testing.T) {
	s := Start(t)
	adder, _ := s.Entrant("adder", Eat(1))
	Contains(t, s.Get("/v1/leaderboards/12x12?game=914.0&limit=1.0").Is(t, http.StatusOK).Body, "adder")
	cup := Decode[client.Competition](t, s.Send(Request{Line: "POST /v1/competitions", Token: s.AdminToken, Body: `{
		"name":"Cup","board":"12x12","ends_at":"2026-12-26T00:00:00Z",
		"rounds":2.0,"deals":[9.14e2,4294967295.0],"attempts":3.0,"grace_seconds":0.0}`}).Is(t, http.StatusCreated).Body)
	Equal(t, "rounds and attempts", []int{cup.Rounds, *cup.Attempts}, []int{2, 3})
	ticket := func(round string) Answer {
		body := `{"competition":"` + cup.ID + `","round":` + round + `}`
		return s.Send(Request{Line: "POST /v1/tickets", Token: adder.Token, Body: body})
	}
	Equal(t, "the game", Decode[client.Ticket](t, ticket("2.0").Is(t, http.StatusCreated).Body).Game, 4294967295)
	for _, bad := range []string{"1.5", `"1"`, "1e99", "true"} {
		Contains(t, ticket(bad).Refused(t, http.StatusBadRequest, "invalid_parameter").Detail, "round must be a whole")
	}
}

func TestACursorFitsOnlyItsOwnList(t *testing.T) {
	s := Start(t)
	adder := s.Ladder("adder", "mamba")[0]
	cursor := s.Leaderboard(Query{Limit: 1}).NextCursor
	for _, q := range []Query{{Period: "today"}, {Division: client.Bot}, {Live: true}, {Players: []string{adder.ID}}} {
		q.Cursor = cursor
		Try(s.Client.Leaderboard(s.Ctx, Small, q)).Refused(t, "invalid_parameter")
	}
	Try(s.Client.Leaderboard(s.Ctx, Medium, Query{Cursor: cursor})).Refused(t, "invalid_parameter")
	Try(s.Client.Runs(s.Ctx, adder.ID, client.Page{Cursor: cursor})).Refused(t, "invalid_parameter")
	Try(s.Admin().Disputes(s.Ctx, client.Open, client.Page{Cursor: cursor})).Refused(t, "invalid_parameter")
}

// A cursor is to be passed "with the same other parameters", and that must hold for period=today.
func TestAWalkThroughTodayFinishesAfterMidnight(t *testing.T) {
	s := Start(t)
	s.Clock.Advance(2 * Day) // to a Sunday
	for i, name := range []string{"mamba", "adder"} {
		s.Entrant(name, Plan{Game: s.DailyGame(), Apples: i + 1}.Play())
	}
	seconds := Each([]Query{{Period: "today"}, {Period: "this-week"}, {Daily: "today"}}, func(q Query) Query {
		q.Limit = 1
		q.Cursor = s.Leaderboard(q).NextCursor
		return q
	})
	before := Each(seconds, s.Leaderboard)

	s.Clock.Advance(Day / 2)

	Equal(t, "the second pages", Each(seconds, s.Leaderboard), before)
	Equal(t, "their entries", Each(before, Ranking), []string{"2 mamba", "2 mamba", "2 mamba"})
}

func TestABadFieldIsNamed(t *testing.T) {
	s := Start(t)
	c := newCast(s, "a")
	operations := operations(s)
	for _, test := range []struct{ pattern, body, want string }{
		{"POST /v1/players", ``, "JSON object"},
		{"POST /v1/players", `["adder"]`, "JSON object"},
		{"POST /v1/players", `{"name":"adder"} {}`, "one JSON object"},
		{"POST /v1/players", `{"name":7}`, "name"},
		{"POST /v1/players", `{"name":"adder","divison":"bot"}`, "divison"},
		{"POST /v1/players", `{"name":"adder","division":"cyborg"}`, "division"},
		{"POST /v1/players", `{"name":"adder","external_id":"\u0000"}`, "external_id"},
		{"POST /v1/players", `{"name":"adder","external_id":"` + strings.Repeat("7", 201) + `"}`, "external_id"},
		{"PATCH /v1/players/{id}", `{}`, "name"},
		{"PATCH /v1/players/{id}", `{"banned":"yes"}`, "banned"},
		{"PATCH /v1/players/{id}", `{"division":""}`, "division"},
		{"PATCH /v1/players/{id}", `{"banned":true,"reason":"\u0000"}`, "reason"},
		{"POST /v1/tickets", `{}`, "board"},
		{"POST /v1/tickets", `{"board":"12x12","clock":"slow"}`, "clock"},
		{"POST /v1/tickets", `{"board":"12x12","deal":"lucky"}`, "deal"},
		{"POST /v1/tickets", `{"board":"12x12","game":914}`, "game"},
		{"POST /v1/runs/{id}/disputes", `{"reason":" "}`, "reason"},
		{"POST /v1/runs/{id}/disputes", `{"reason":"\u001b[2J"}`, "reason"},
		{"POST /v1/runs/{id}/disputes", `{"reason":"` + strings.Repeat("a", 2001) + `"}`, "reason"},
		{"PUT /v1/runs/{id}/status", `{"status":"held","reason":"Wait."}`, "status"},
		{"PUT /v1/runs/{id}/status", `{"status":"disqualified"}`, "reason"},
		{"POST /v1/disputes/{id}/ruling", `{"decision":"ban","reason":"Enough."}`, "decision"},
		{"POST /v1/disputes/{id}/ruling", `{"decision":"keep"}`, "reason"},
	} {
		r := c.request(test.pattern, operations[test.pattern])
		r.Token, r.Body = c.tokenFor(operations[test.pattern]), test.body
		Contains(t, s.Send(r).Refused(t, http.StatusBadRequest, "invalid_parameter").Detail, test.want)
	}
}

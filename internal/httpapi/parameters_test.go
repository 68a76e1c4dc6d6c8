package httpapi_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
)

func TestABadParameterIsNamed(t *testing.T) {
	s := start(t)
	adder, _ := s.entrant("adder", eat(1))
	filters := []string{
		"division=cyborg", "division=", "live=yes", "live=true&live=false",
		"period=yesterday", "period=2026-02-30", "period=2026-1-5", "period=2025-W53", "period=2026-W00", "period=%00",
		"game=0", "game=-1", "game=4294967296", "game=1.5", "daily=2026-W52", "daily=all",
		"period=today&game=914", "period=all&daily=today", "game=914&daily=today",
	}
	paging := []string{"limit=0", "limit=1001", "limit=ten", "cursor=x", "cursor=%00", "cursor=AAAAAAAA"}
	for path, queries := range map[string][][]string{
		"/v1/leaderboards/12x12":                     {filters, paging, {"around=1", "players=" + strings.Repeat("a,", 200) + "a"}},
		"/v1/leaderboards/12x12/players/" + adder.ID: {filters, {"around=-1", "around=501", "limit=5", "cursor=x", "players=a"}},
		"/v1/players/" + adder.ID + "/runs":          {paging},
		"/v1/disputes":                               {paging, {"status=all"}},
		"/v1/history":                                {paging, {"player=%00"}},
		"/v1/boards":                                 {{"day=tomorrow", "day=9999-12-31"}},
	} {
		for _, group := range queries {
			for _, q := range group {
				name, _, _ := strings.Cut(q, "=")
				problem := s.send(request{line: "GET " + path + "?" + q, token: s.AdminToken}).refused(t, http.StatusBadRequest, "invalid_parameter")
				contains(t, problem.Detail, name)
			}
		}
	}
}

func TestACursorFitsOnlyItsOwnList(t *testing.T) {
	s := start(t)
	adder := s.ladder("adder", "mamba")[0]
	cursor := s.leaderboard(query{Limit: 1}).NextCursor
	for _, q := range []query{{Period: "today"}, {Division: client.Bot}, {Live: true}, {Players: []string{adder.ID}}} {
		q.Cursor = cursor
		try(s.Client.Leaderboard(s.ctx, small, q)).refused(t, "invalid_parameter")
	}
	try(s.Client.Leaderboard(s.ctx, medium, query{Cursor: cursor})).refused(t, "invalid_parameter")
	try(s.Client.Runs(s.ctx, adder.ID, client.Page{Cursor: cursor})).refused(t, "invalid_parameter")
	try(s.Admin().Disputes(s.ctx, client.Open, client.Page{Cursor: cursor})).refused(t, "invalid_parameter")
}

// A cursor is to be passed "with the same other parameters", and that must hold for period=today.
func TestAWalkThroughTodayFinishesAfterMidnight(t *testing.T) {
	s := start(t)
	s.clock.Advance(2 * day) // to a Sunday
	for i, name := range []string{"mamba", "adder"} {
		s.entrant(name, plan{game: s.dailyGame(), apples: i + 1}.play())
	}
	seconds := each([]query{{Period: "today"}, {Period: "this-week"}, {Daily: "today"}}, func(q query) query {
		q.Limit = 1
		q.Cursor = s.leaderboard(q).NextCursor
		return q
	})
	before := each(seconds, s.leaderboard)

	s.clock.Advance(day / 2)

	equal(t, "the second pages", each(seconds, s.leaderboard), before)
	equal(t, "their entries", each(before, ranking), []string{"2 mamba", "2 mamba", "2 mamba"})
}

func TestABadFieldIsNamed(t *testing.T) {
	s := start(t)
	c := s.cast("a")
	operations := s.operations()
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
		r.token, r.body = c.tokenFor(operations[test.pattern]), test.body
		contains(t, s.send(r).refused(t, http.StatusBadRequest, "invalid_parameter").Detail, test.want)
	}
}

package httpapi_test

import (
	"encoding/base64"
	"net/http"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
)

func TestRegistrationShowsTheTokenOnce(t *testing.T) {
	s := start(t)
	created := s.send(request{line: "POST /v1/players", body: `{"name":"adder"}`}).is(t, http.StatusCreated)
	got := decode[client.Player](t, created.body)

	want := client.Player{ID: got.ID, Name: "adder", Division: client.Human, CreatedAt: friday, Stats: []client.Stats{}}
	equal(t, "the token's player", try(s.Client.As(got.Token).Me(s.ctx)).must(t), want)
	equal(t, "the player at Location", decode[client.Player](t, s.get(created.header.Get("Location")).body), want)
	want.Token = got.Token
	equal(t, "the answer", got, want)
}

func TestTokensAreStoredOnlyAsHashes(t *testing.T) {
	s := start(t, background)
	moderator, _ := s.moderator("mongoose")
	external := try(s.Admin().Register(s.ctx, client.Registration{Name: "krait", ExternalID: "7"})).must(t)
	adder := s.register("adder")
	replaced := try(adder.api.ReplaceToken(s.ctx, adder.ID)).must(t)
	tokens := []string{s.AdminToken, moderator.Token, external.Token, replaced, s.register("mamba").Token}

	stored := s.stored()
	contains(t, stored, "mongoose")
	for _, token := range tokens {
		lacks(t, "the database", stored, token, base64.StdEncoding.EncodeToString([]byte(token[:18])))
	}
}

func TestAReplacedTokenStopsWorkingOnEveryInstance(t *testing.T) {
	s := start(t)
	other := s.another()
	adder := s.register("adder")
	other.submit(adder, eat(1))

	token := try(adder.api.ReplaceToken(s.ctx, adder.ID)).must(t)

	stale := other.Client.As(adder.Token)
	try(stale.Submit(s.ctx, eat(2), "")).refused(t, "unauthorized")
	try(stale.Me(s.ctx)).refused(t, "unauthorized")
	equal(t, "the new token's player", try(other.Client.As(token).Me(s.ctx)).must(t).ID, adder.ID)
}

func TestAStaleTokenIsRefusedBeforeItsBodyIsJudged(t *testing.T) {
	s := start(t)
	other := s.another()
	for i, body := range []string{"{", padded(4<<20 + 1), withLog("14x14", "R1"), withLog("12x12", "R99"), sample} {
		p := s.register("adder " + show(i))
		other.post(p, sample).is(t, http.StatusCreated)
		try(p.api.ReplaceToken(s.ctx, p.ID)).must(t)
		other.post(p, body).refused(t, http.StatusUnauthorized, "unauthorized")
	}
}

func TestStatisticsSumUpVerifiedRuns(t *testing.T) {
	s := start(t)
	s.entrant("mamba", plan{board: medium, apples: 3}.play())
	adder, _ := s.entrant("adder", parsed(t, sample))
	win := s.submit(adder, toured(t, 1, 0))
	s.submit(adder, extended(t, eat(2), "")) // without its claim, and still unfinished
	s.reject(adder, eat(3))
	s.setStatus(s.submit(adder, eat(4)).ID, client.Disqualified)
	best := s.submit(adder, plan{board: medium, apples: 2}.play())
	ends := func(won, wall, unfinished int) map[engine.Outcome]int {
		return map[engine.Outcome]int{engine.Won: won, engine.Wall: wall, engine.Self: 0, engine.Unfinished: unfinished}
	}

	equal(t, "statistics", try(adder.api.Me(s.ctx)).must(t).Stats, []client.Stats{
		{Board: small, Runs: 3, Wins: 1, Apples: 144, Ends: ends(1, 1, 1), Best: 10434, BestRunID: win.ID, Rank: new(1)},
		{Board: medium, Runs: 1, Apples: 2, Ends: ends(0, 0, 1), Best: 9, BestRunID: best.ID, Rank: new(2)},
	})
}

func TestAStudioRegistersItsOwnAccounts(t *testing.T) {
	s := start(t, apitest.WithService(func(c *service.Config) { c.ClosedRegistration = true }))
	try(s.Client.Register(s.ctx, client.Registration{Name: "adder"})).refused(t, "forbidden")
	account := request{line: "POST /v1/players", token: s.AdminToken, body: `{"name":"adder","external_id":"studio/7"}`}

	first := decode[client.Player](t, s.send(account).is(t, http.StatusCreated).body)
	equal(t, "a second request", decode[client.Player](t, s.another().send(account).is(t, http.StatusOK).body), first)
	equal(t, "the token's player", try(s.Client.As(first.Token).Me(s.ctx)).must(t).ID, first.ID)

	try(s.Admin().ReplaceToken(s.ctx, first.ID)).must(t)
	again := decode[client.Player](t, s.send(account).is(t, http.StatusOK).body)
	try(s.Client.As(first.Token).Me(s.ctx)).refused(t, "unauthorized")
	equal(t, "the player after a replacement", try(s.Client.As(again.Token).Me(s.ctx)).must(t).ID, first.ID)

	try(s.Admin().Register(s.ctx, client.Registration{Name: "adder", ExternalID: "studio/8"})).refused(t, "name_taken")
	did(s.Admin().DeletePlayer(s.ctx, first.ID)).must(t)
	s.send(account).is(t, http.StatusCreated)
}

func TestAnExternalIDSurvivesANewAdminToken(t *testing.T) {
	s := start(t)
	account := client.Registration{Name: "adder", ExternalID: "7"}
	first := try(s.Admin().Register(s.ctx, account)).must(t)
	s = s.another(apitest.WithService(func(c *service.Config) { c.AdminToken += "-new" }))

	again := try(s.Admin().Register(s.ctx, account)).must(t)

	equal(t, "the token's player", try(s.Client.As(again.Token).Me(s.ctx)).must(t).ID, first.ID)
}

func TestConcurrentRequestsForAnExternalIDAgree(t *testing.T) {
	s := start(t)
	outcomes := atOnce(10, func(int) (client.Player, error) {
		return s.Admin().Register(s.ctx, client.Registration{Name: "adder", ExternalID: "7"})
	})
	for _, o := range outcomes {
		equal(t, "the player", o.must(t), outcomes[0].value)
	}
}

package httpapi_test

import (
	"encoding/base64"
	"net/http"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func TestRegistrationShowsTheTokenOnce(t *testing.T) {
	s := Start(t)
	created := s.Send(Request{Line: "POST /v1/players", Body: `{"name":"adder"}`}).Is(t, http.StatusCreated)
	got := Decode[client.Player](t, created.Body)

	want := client.Player{ID: got.ID, Name: "adder", Division: client.Human, CreatedAt: Friday, Stats: []client.Stats{}}
	Equal(t, "the token's player", Try(s.Client.As(got.Token).Me(s.Ctx)).Must(t), want)
	Equal(t, "the player at Location", Decode[client.Player](t, s.Get(created.Header.Get("Location")).Body), want)
	want.Token = got.Token
	Equal(t, "the answer", got, want)
}

func TestTokensAreStoredOnlyAsHashes(t *testing.T) {
	s := Start(t, Background)
	moderator, _ := s.Moderator("mongoose")
	external := Try(s.Admin().Register(s.Ctx, client.Registration{Name: "krait", ExternalID: "7"})).Must(t)
	adder := s.Register("adder")
	replaced := Try(adder.API.ReplaceToken(s.Ctx, adder.ID)).Must(t)
	tokens := []string{s.AdminToken, moderator.Token, external.Token, replaced, s.Register("mamba").Token}

	stored := s.Stored()
	Contains(t, stored, "mongoose")
	for _, token := range tokens {
		Lacks(t, "the database", stored, token, base64.StdEncoding.EncodeToString([]byte(token[:18])))
	}
}

func TestAReplacedTokenStopsWorkingOnEveryInstance(t *testing.T) {
	s := Start(t)
	other := s.Another()
	adder := s.Register("adder")
	other.Submit(adder, Eat(1))

	token := Try(adder.API.ReplaceToken(s.Ctx, adder.ID)).Must(t)

	stale := other.Client.As(adder.Token)
	Try(stale.Submit(s.Ctx, Eat(2), "")).Refused(t, "unauthorized")
	Try(stale.Me(s.Ctx)).Refused(t, "unauthorized")
	Equal(t, "the new token's player", Try(other.Client.As(token).Me(s.Ctx)).Must(t).ID, adder.ID)
}

func TestAStaleTokenIsRefusedBeforeItsBodyIsJudged(t *testing.T) {
	s := Start(t)
	other := s.Another()
	for i, body := range []string{"{", padded(4<<20 + 1), withLog("14x14", "R1"), withLog("12x12", "R99"), Sample} {
		p := s.Register("adder " + Show(i))
		other.Post(p, Sample).Is(t, http.StatusCreated)
		Try(p.API.ReplaceToken(s.Ctx, p.ID)).Must(t)
		other.Post(p, body).Refused(t, http.StatusUnauthorized, "unauthorized")
	}
}

func TestStatisticsSumUpVerifiedRuns(t *testing.T) {
	s := Start(t)
	s.Entrant("mamba", Plan{Board: Medium, Apples: 3}.Play())
	adder, _ := s.Entrant("adder", Parsed(t, Sample))
	win := s.Submit(adder, Toured(t, 1, 0))
	s.Submit(adder, Extended(t, Eat(2), "")) // without its claim, and still unfinished
	s.Reject(adder, Eat(3))
	s.SetStatus(s.Submit(adder, Eat(4)).ID, client.Disqualified)
	best := s.Submit(adder, Plan{Board: Medium, Apples: 2}.Play())
	ends := func(won, wall, unfinished int) map[engine.Outcome]int {
		return map[engine.Outcome]int{engine.Won: won, engine.Wall: wall, engine.Self: 0, engine.Unfinished: unfinished}
	}

	Equal(t, "statistics", Try(adder.API.Me(s.Ctx)).Must(t).Stats, []client.Stats{
		{Board: Small, Runs: 3, Wins: 1, Apples: 144, Ends: ends(1, 1, 1), Best: 10434, BestRunID: win.ID, Rank: new(1)},
		{Board: Medium, Runs: 1, Apples: 2, Ends: ends(0, 0, 1), Best: 9, BestRunID: best.ID, Rank: new(2)},
	})
}

func TestAStudioRegistersItsOwnAccounts(t *testing.T) {
	s := Start(t, apitest.WithService(func(c *service.Config) { c.ClosedRegistration = true }))
	Try(s.Client.Register(s.Ctx, client.Registration{Name: "adder"})).Refused(t, "forbidden")
	account := Request{Line: "POST /v1/players", Token: s.AdminToken, Body: `{"name":"adder","external_id":"studio/7"}`}

	first := Decode[client.Player](t, s.Send(account).Is(t, http.StatusCreated).Body)
	Equal(t, "a second request", Decode[client.Player](t, s.Another().Send(account).Is(t, http.StatusOK).Body), first)
	Equal(t, "the token's player", Try(s.Client.As(first.Token).Me(s.Ctx)).Must(t).ID, first.ID)

	Try(s.Admin().ReplaceToken(s.Ctx, first.ID)).Must(t)
	again := Decode[client.Player](t, s.Send(account).Is(t, http.StatusOK).Body)
	Try(s.Client.As(first.Token).Me(s.Ctx)).Refused(t, "unauthorized")
	Equal(t, "the player after a replacement", Try(s.Client.As(again.Token).Me(s.Ctx)).Must(t).ID, first.ID)

	Try(s.Admin().Register(s.Ctx, client.Registration{Name: "adder", ExternalID: "studio/8"})).Refused(t, "name_taken")
	Did(s.Admin().DeletePlayer(s.Ctx, first.ID)).Must(t)
	s.Send(account).Is(t, http.StatusCreated)
}

func TestAnExternalIDSurvivesANewAdminToken(t *testing.T) {
	s := Start(t)
	account := client.Registration{Name: "adder", ExternalID: "7"}
	first := Try(s.Admin().Register(s.Ctx, account)).Must(t)
	s = s.Another(apitest.WithService(func(c *service.Config) { c.AdminToken += "-new" }))

	again := Try(s.Admin().Register(s.Ctx, account)).Must(t)

	Equal(t, "the token's player", Try(s.Client.As(again.Token).Me(s.Ctx)).Must(t).ID, first.ID)
}

func TestConcurrentRequestsForAnExternalIDAgree(t *testing.T) {
	s := Start(t)
	outcomes := AtOnce(10, func(int) (client.Player, error) {
		return s.Admin().Register(s.Ctx, client.Registration{Name: "adder", ExternalID: "7"})
	})
	for _, o := range outcomes {
		Equal(t, "the player", o.Must(t), outcomes[0].Value)
	}
}

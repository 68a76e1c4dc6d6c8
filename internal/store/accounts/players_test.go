package accounts_test

import (
	"encoding/base64"
	"net/http"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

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

package httpapi_test

import (
	"net/http"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

var quiet = apitest.WithLog(nil)

func init() {
	for _, pattern := range []string{"GET /v1/moderator", "GET /v1/cases", "GET /v1/runs/{id}/evidence"} {
		audiences[pattern] = "moderator admin"
	}
}

func TestARulingBansAndMovesAtOnce(t *testing.T) {
	s := Start(t)
	adder, run := s.Entrant("adder", Eat(3))
	s.Submit(adder, Plan{Game: 7, Apples: 2}.Play())
	ruling := Request{
		Line: "POST /v1/disputes/" + s.Dispute(adder, run.ID).ID + "/ruling", Token: s.AdminToken,
		Header: http.Header{"Idempotency-Key": {"a-key-of-enough-characters"}},
		Body:   `{"decision":"disqualify","reason":"A script.","ban":true,"move_to_bot":true}`,
	}
	first := s.Send(ruling).Is(t, http.StatusOK)
	Equal(t, "the retry's answer", s.Send(ruling).Is(t, http.StatusOK).Body, first.Body)

	me := Try(adder.API.Me(s.Ctx)).Must(t)
	Equal(t, "the player", []any{me.Banned, me.BanReason, me.Division}, []any{true, "A script.", client.Bot})
	Equal(t, "actions", len(All(t, s.Admin().AllHistory(s.Ctx, adder.ID))), 3)
	s.Shows(Query{}, "")
	s.Shows(Query{Division: client.Bot}, "")
}

package httpapi_test

import (
	"encoding/base64"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/client"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

const key = "a-random-key-of-some-length"

func keyed(key, line, token, body string) Request {
	return Request{Line: line, Token: token, Body: body, Header: http.Header{"Idempotency-Key": {key}}}
}

func TestEveryWriteGivesItsFirstAnswerAgain(t *testing.T) {
	s := Start(t)
	other, n := s.Another(), 0
	for pattern, operation := range operations(s) {
		if operation.Parameters.GetByInAndName("header", "Idempotency-Key") == nil || pattern == "POST /v1/tickets" {
			continue
		}
		n++
		c := newCast(s, Show(n))
		r := c.request(pattern, operation)
		if r.Token = c.tokenFor(operation); strings.Contains(pattern, "/v1/players/{id}") {
			r.Token = c.owner // which two of these end
		}
		r = keyed(key+Show(n), r.Line, r.Token, r.Body)
		first := s.Send(r)
		if first.Status >= 300 {
			t.Errorf("%s: got %d %s", pattern, first.Status, first.Body)
		}
		history := All(t, s.Admin().AllHistory(s.Ctx, ""))
		again := other.Send(r)
		Equal(t, pattern, []any{again.Status, again.Body, again.Header["Location"]},
			[]any{first.Status, first.Body, first.Header["Location"]})
		Equal(t, "the history after "+pattern, All(t, s.Admin().AllHistory(s.Ctx, "")), history)
	}
}

func TestAKeyBelongsToOneRequestAndCredentialForADay(t *testing.T) {
	s := Start(t, Background)
	join := keyed(key, "POST /v1/players", "", `{"name":"adder"}`)
	answers := map[string]bool{}
	for _, o := range AtOnce(8, func(int) (Answer, error) { return s.Send(join), nil }) {
		answers[o.Value.Is(t, http.StatusCreated).Body] = true
	}
	Equal(t, "distinct answers to concurrent retries", len(answers), 1)
	adder := Decode[client.Player](t, s.Send(join).Body)
	for _, secret := range []string{key, adder.Token} {
		Lacks(t, "the database", s.Stored(), secret, base64.StdEncoding.EncodeToString([]byte(secret))[:20])
	}

	quoted := s.Send(keyed(`"`+key+`"`, join.Line, "", join.Body))
	Equal(t, "the answer to the key in quotes", quoted.Body, s.Send(join).Body)
	s.Send(keyed(key, "POST /v1/players", "", `{"name":"mamba"}`)).
		Refused(t, http.StatusUnprocessableEntity, "idempotency_key_reused")
	s.Send(keyed(key, "POST /v1/players", s.AdminToken, join.Body)).Refused(t, http.StatusConflict, "name_taken")
	for _, bad := range []string{"", "short", key + " x", strings.Repeat("k", 201)} {
		s.Send(keyed(bad, join.Line, "", join.Body)).Refused(t, http.StatusBadRequest, "invalid_parameter")
	}
	s.Send(keyed("short", "POST /v1/runs", adder.Token, Sample)).Is(t, http.StatusCreated)

	s.Clock.Advance(Day - time.Second)
	s.Send(join).Is(t, http.StatusCreated)
	s.Clock.Advance(time.Second)
	s.Send(join).Refused(t, http.StatusConflict, "name_taken")
}

func TestARetryOfABanThatWasCutShortGetsTheFinalAnswer(t *testing.T) {
	s := Start(t, quiet)
	adder, _ := s.Entrant("adder", Eat(1))
	ban := keyed(key, "PATCH /v1/players/"+adder.ID, s.AdminToken, `{"banned":true}`)
	db := s.Database()
	Try(db.Exec(s.Ctx, `
		CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''stalled''; END';
		CREATE TRIGGER stall BEFORE DELETE ON entries FOR EACH ROW EXECUTE FUNCTION fail()`)).Must(t)
	s.Send(ban).Is(t, http.StatusInternalServerError)
	Equal(t, "whether the ban is recorded", Try(s.Client.Player(s.Ctx, adder.ID)).Must(t).Banned, true)
	Try(db.Exec(s.Ctx, `DROP TRIGGER stall ON entries`)).Must(t)

	final := s.Send(ban).Is(t, http.StatusOK).Body
	Equal(t, "the rank", Only(t, Decode[client.Player](t, final).Stats).Rank, nil)
	s.Change(adder, client.PlayerChange{Banned: new(false)})
	Equal(t, "a later retry", s.Send(ban).Body, final)
}

func TestAnEndedTokenGetsOnlyItsOwnAnswer(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")
	line := "POST /v1/players/" + adder.ID + "/token"
	s.Send(keyed(key, line, adder.Token, "")).Is(t, http.StatusCreated)

	s.Send(keyed(key+"2", line, adder.Token, "")).Refused(t, http.StatusUnauthorized, "unauthorized")
	s.Send(keyed(key, line, "spp_another", "")).Refused(t, http.StatusUnauthorized, "unauthorized")
}

func TestDeletionRemovesAPlayersOtherAnswers(t *testing.T) {
	s := Start(t)
	join := keyed(key, "POST /v1/players", "", `{"name":"adder"}`)
	adder := Decode[client.Player](t, s.Send(join).Body)
	rename := keyed(key, "PATCH /v1/players/"+adder.ID, adder.Token, `{"name":"asp"}`)
	s.Send(rename).Is(t, http.StatusOK)
	leave := keyed(key+"2", "DELETE /v1/players/"+adder.ID, adder.Token, "")
	s.Send(leave).Is(t, http.StatusNoContent)

	s.Send(leave).Is(t, http.StatusNoContent)
	s.Send(rename).Refused(t, http.StatusUnauthorized, "unauthorized")
	Lacks(t, "a later registration", s.Send(join).Is(t, http.StatusCreated).Body, adder.ID)
}

func TestATakenNameLeavesNoAnswerToRepeat(t *testing.T) {
	s := Start(t)
	s.Register("adder")
	again := Request{
		Line: "POST /v1/players", Header: http.Header{"Idempotency-Key": {"a-key-that-is-long-enough"}},
		Body: `{"name":"adder"}`,
	}
	for range 2 {
		s.Send(again).Refused(t, http.StatusConflict, "name_taken")
	}
}

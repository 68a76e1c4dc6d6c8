package httpapi_test

import (
	"encoding/base64"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/client"
)

const key = "a-random-key-of-some-length"

func keyed(key, line, token, body string) request {
	return request{line: line, token: token, body: body, header: http.Header{"Idempotency-Key": {key}}}
}

func TestEveryWriteGivesItsFirstAnswerAgain(t *testing.T) {
	s := start(t)
	other, n := s.another(), 0
	for pattern, operation := range s.operations() {
		if operation.Parameters.GetByInAndName("header", "Idempotency-Key") == nil || pattern == "POST /v1/tickets" {
			continue
		}
		n++
		c := s.cast(show(n))
		r := c.request(pattern, operation)
		if r.token = c.tokenFor(operation); strings.Contains(pattern, "/v1/players/{id}") {
			r.token = c.owner // which two of these end
		}
		r = keyed(key+show(n), r.line, r.token, r.body)
		first := s.send(r)
		if first.status >= 300 {
			t.Errorf("%s: got %d %s", pattern, first.status, first.body)
		}
		history := all(t, s.Admin().AllHistory(s.ctx, ""))
		again := other.send(r)
		equal(t, pattern, []any{again.status, again.body, again.header["Location"]}, []any{first.status, first.body, first.header["Location"]})
		equal(t, "the history after "+pattern, all(t, s.Admin().AllHistory(s.ctx, "")), history)
	}
}

func TestAKeyBelongsToOneRequestAndCredentialForADay(t *testing.T) {
	s := start(t, background)
	join := keyed(key, "POST /v1/players", "", `{"name":"adder"}`)
	answers := map[string]bool{}
	for _, o := range atOnce(8, func(int) (answer, error) { return s.send(join), nil }) {
		answers[o.value.is(t, http.StatusCreated).body] = true
	}
	equal(t, "distinct answers to concurrent retries", len(answers), 1)
	adder := decode[client.Player](t, s.send(join).body)
	for _, secret := range []string{key, adder.Token} {
		lacks(t, "the database", s.stored(), secret, base64.StdEncoding.EncodeToString([]byte(secret))[:20])
	}

	s.send(keyed(key, "POST /v1/players", "", `{"name":"mamba"}`)).refused(t, http.StatusUnprocessableEntity, "idempotency_key_reused")
	s.send(keyed(key, "POST /v1/players", s.AdminToken, join.body)).refused(t, http.StatusConflict, "name_taken")
	for _, bad := range []string{"", "short", key + " x", strings.Repeat("k", 201)} {
		s.send(keyed(bad, join.line, "", join.body)).refused(t, http.StatusBadRequest, "invalid_parameter")
	}
	s.send(keyed("short", "POST /v1/runs", adder.Token, sample)).is(t, http.StatusCreated)

	s.clock.Advance(day - time.Second)
	s.send(join).is(t, http.StatusCreated)
	s.clock.Advance(time.Second)
	s.send(join).refused(t, http.StatusConflict, "name_taken")
}

func TestAnEndedTokenGetsOnlyItsOwnAnswer(t *testing.T) {
	s := start(t)
	adder := s.register("adder")
	line := "POST /v1/players/" + adder.ID + "/token"
	s.send(keyed(key, line, adder.Token, "")).is(t, http.StatusCreated)

	s.send(keyed(key+"2", line, adder.Token, "")).refused(t, http.StatusUnauthorized, "unauthorized")
	s.send(keyed(key, line, "spp_another", "")).refused(t, http.StatusUnauthorized, "unauthorized")
}

func TestDeletionRemovesAPlayersOtherAnswers(t *testing.T) {
	s := start(t)
	join := keyed(key, "POST /v1/players", "", `{"name":"adder"}`)
	adder := decode[client.Player](t, s.send(join).body)
	rename := keyed(key, "PATCH /v1/players/"+adder.ID, adder.Token, `{"name":"asp"}`)
	s.send(rename).is(t, http.StatusOK)
	leave := keyed(key+"2", "DELETE /v1/players/"+adder.ID, adder.Token, "")
	s.send(leave).is(t, http.StatusNoContent)

	s.send(leave).is(t, http.StatusNoContent)
	s.send(rename).refused(t, http.StatusUnauthorized, "unauthorized")
	lacks(t, "a later registration", s.send(join).is(t, http.StatusCreated).body, adder.ID)
}

func TestATakenNameLeavesNoAnswerToRepeat(t *testing.T) {
	s := start(t)
	s.register("adder")
	again := request{line: "POST /v1/players", header: http.Header{"Idempotency-Key": {"a-key-that-is-long-enough"}}, body: `{"name":"adder"}`}
	for range 2 {
		s.send(again).refused(t, http.StatusConflict, "name_taken")
	}
}

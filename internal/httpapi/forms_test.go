package httpapi_test

import (
	"encoding/json"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
)

func TestEveryFormReadsOverHTTPAsItDoesFromAFile(t *testing.T) {
	s := start(t)
	adder := s.register("adder")
	for line := range strings.Lines(string(try(os.ReadFile("../../replay/testdata/reading.jsonl")).must(t))) {
		vector := decode[struct {
			Name, Text string
			Base64     []byte
			Expect     struct{ Canonical, Code string }
		}](t, line)
		t.Run(vector.Name, func(t *testing.T) {
			body := vector.Text + string(vector.Base64)
			verified, submitted := s.send(request{line: "POST /v1/verify", body: body}), s.post(adder, body)
			if code := vector.Expect.Code; code != "" {
				status := http.StatusBadRequest
				if code == "too_large" {
					status = http.StatusRequestEntityTooLarge
				}
				verified.refused(t, status, code)
				submitted.refused(t, status, code)
				return
			}
			if verified.status == http.StatusRequestEntityTooLarge && parsed(t, body).Inputs.Ticks() > 100_000 {
				return // within the format's limits, but past the service's own
			}
			read := decode[struct{ Replay json.RawMessage }](t, verified.is(t, http.StatusOK).body)
			equal(t, "canonical form", string(read.Replay), vector.Expect.Canonical)
			clean := s.post(adder, vector.Expect.Canonical)
			type kept struct {
				ID, Code string
				RunID    string `json:"run_id"`
			}
			equal(t, "what is kept", decode[kept](t, submitted.body), decode[kept](t, clean.body))
		})
	}
}

func TestABodyIsJSONWhateverItsHeadersSay(t *testing.T) {
	s := start(t)
	for i, contentType := range []string{"", "application/x-www-form-urlencoded", "text/plain", "multipart/form-data", ";;"} {
		header := http.Header{"Content-Type": {contentType}}
		registered := s.send(request{line: "POST /v1/players", header: header, body: `{"name":"adder ` + show(i) + `"}`}).is(t, http.StatusCreated)
		token := decode[client.Player](t, registered.body).Token
		s.send(request{line: "POST /v1/runs", header: header, token: token, body: sample}).is(t, http.StatusCreated)
	}
	s.send(request{line: "POST /v1/verify", header: http.Header{"Content-Encoding": {"gzip"}}, body: gzipped(t, sample)}).is(t, http.StatusOK)
}

func TestABodyHoldsExactlyOneReplay(t *testing.T) {
	s := start(t)
	adder := s.register("adder")
	for _, body := range []string{"", sample + "\n" + sample, "[" + sample + "," + sample + "]"} {
		s.post(adder, body).refused(t, http.StatusBadRequest, "malformed")
	}
}

func TestIgnoredKeysAreNamedInEveryAnswer(t *testing.T) {
	s := start(t)
	adder := s.register("adder")
	const start = `{"board":"12x12","game":914,"remark\u0000":1,"claim":{"score":4},"inputs":`
	for _, a := range []answer{
		s.post(adder, start+`"R7D6"}`).is(t, http.StatusCreated),
		s.post(adder, start+`"R7D6"}`).is(t, http.StatusOK),
		s.post(adder, start+`"R7D7"}`).is(t, http.StatusUnprocessableEntity),
		s.send(request{line: "POST /v1/verify", body: start + `"R7D6"}`}).is(t, http.StatusOK),
	} {
		contains(t, only(t, decode[struct{ Warnings []string }](t, a.body).Warnings), "remark")
	}
}

func TestASubmissionWithNoClaimGetsAWarning(t *testing.T) {
	s := start(t)
	adder := s.register("adder")
	contains(t, only(t, s.submit(adder, extended(t, eat(1), "")).Warnings), "no claim")
	equal(t, "warnings with a claim", s.submit(adder, eat(2)).Warnings, nil)
}

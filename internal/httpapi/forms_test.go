package httpapi_test

import (
	"encoding/json"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func TestEveryFormReadsOverHTTPAsItDoesFromAFile(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")
	for line := range strings.Lines(string(Try(os.ReadFile("../../replay/testdata/reading.jsonl")).Must(t))) {
		vector := Decode[struct {
			Name, Text string
			Base64     []byte
			Expect     struct{ Canonical, Code string }
		}](t, line)
		t.Run(vector.Name, func(t *testing.T) {
			body := vector.Text + string(vector.Base64)
			verified, submitted := s.Send(Request{Line: "POST /v1/verify", Body: body}), s.Post(adder, body)
			if code := vector.Expect.Code; code != "" {
				status := http.StatusBadRequest
				if code == "too_large" {
					status = http.StatusRequestEntityTooLarge
				}
				verified.Refused(t, status, code)
				submitted.Refused(t, status, code)
				return
			}
			if verified.Status == http.StatusRequestEntityTooLarge && Parsed(t, body).Inputs.Ticks() > 100_000 {
				return // within the format's limits, but past the service's own
			}
			read := Decode[struct{ Replay json.RawMessage }](t, verified.Is(t, http.StatusOK).Body)
			Equal(t, "canonical form", string(read.Replay), vector.Expect.Canonical)
			clean := s.Post(adder, vector.Expect.Canonical)
			type kept struct {
				ID, Code string
				RunID    string `json:"run_id"`
			}
			Equal(t, "what is kept", Decode[kept](t, submitted.Body), Decode[kept](t, clean.Body))
		})
	}
}

func TestABodyIsJSONWhateverItsHeadersSay(t *testing.T) {
	s := Start(t)
	for i, contentType := range []string{
		"", "application/x-www-form-urlencoded", "text/plain", "multipart/form-data", ";;",
	} {
		header := http.Header{"Content-Type": {contentType}}
		registered := s.Send(Request{Line: "POST /v1/players", Header: header, Body: `{"name":"adder ` + Show(i) + `"}`}).
			Is(t, http.StatusCreated)
		token := Decode[client.Player](t, registered.Body).Token
		s.Send(Request{Line: "POST /v1/runs", Header: header, Token: token, Body: Sample}).Is(t, http.StatusCreated)
	}
	s.Send(Request{
		Line: "POST /v1/verify", Header: http.Header{"Content-Encoding": {"gzip"}}, Body: Gzipped(t, Sample),
	}).Is(t, http.StatusOK)
}

func TestABodyMayHaveAByteOrderMark(t *testing.T) {
	s := Start(t)
	for name, body := range map[string]string{
		"adder": "\uFEFF" + `{"name":"adder"}`,
		"mamba": "\xff\xfe" + strings.Join(strings.Split(`{"name":"mamba"}`, ""), "\x00") + "\x00",
	} {
		answer := s.Send(Request{Line: "POST /v1/players", Body: body}).Is(t, http.StatusCreated)
		Equal(t, "the name", Decode[client.Player](t, answer.Body).Name, name)
	}
}

func TestABodyHoldsExactlyOneReplay(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")
	for _, body := range []string{"", Sample + "\n" + Sample, "[" + Sample + "," + Sample + "]"} {
		s.Post(adder, body).Refused(t, http.StatusBadRequest, "malformed")
	}
}

func TestIgnoredKeysAreNamedInEveryAnswer(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")
	const start = `{"board":"12x12","game":914,"remark\u0000":1,"claim":{"score":4},"inputs":`
	for _, a := range []Answer{
		s.Post(adder, start+`"R7D6"}`).Is(t, http.StatusCreated),
		s.Post(adder, start+`"R7D6"}`).Is(t, http.StatusOK),
		s.Post(adder, start+`"R7D7"}`).Is(t, http.StatusUnprocessableEntity),
		s.Send(Request{Line: "POST /v1/verify", Body: start + `"R7D6"}`}).Is(t, http.StatusOK),
	} {
		Contains(t, Only(t, Decode[struct{ Warnings []string }](t, a.Body).Warnings), "remark")
	}
}

func TestASubmissionWithNoClaimGetsAWarning(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")
	Contains(t, Only(t, s.Submit(adder, Extended(t, Eat(1), "")).Warnings), "no claim")
	Equal(t, "warnings with a claim", s.Submit(adder, Eat(2)).Warnings, nil)
}

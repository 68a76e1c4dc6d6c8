package httpapi_test

import (
	"fmt"
	"log/slog"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

// logged starts a service that logs everything. The log may be read once no request is in flight.
func logged(t *testing.T, options ...apitest.Option) (Instance, *strings.Builder) {
	t.Helper()
	var log strings.Builder
	return Start(t, append(options,
		apitest.WithLog(slog.New(slog.NewJSONHandler(&log, &slog.HandlerOptions{Level: slog.LevelDebug}))))...), &log
}

func TestTokensNeverReachTheLog(t *testing.T) {
	s, log := logged(t, Background)
	moderator, _ := s.Moderator("mongoose")
	adder := s.Register("adder")
	ticket := s.Ticket(adder, client.NewDeal).Ticket
	secrets := []string{
		s.AdminToken, moderator.Token, adder.Token,
		Try(s.Admin().ReplaceToken(s.Ctx, s.Register("mamba").ID)).Must(t), ticket,
	}

	for _, secret := range secrets {
		for _, r := range []Request{
			{Line: "GET /v1/me", Token: secret},
			{Line: "GET /v1/me", Header: http.Header{
				"Authorization": {secret}, "X-Request-Id": {secret}, "X-Forwarded-For": {secret},
			}},
			{Line: "GET /v1/boards?token=" + secret},
			{Line: "GET /v1/boards?" + secret},
			{Line: "GET /v1/players/" + secret},
			{Line: "GET /" + secret},
			{Line: "POST /v1/runs?ticket=" + secret, Token: adder.Token, Body: Sample},
			{Line: "POST /v1/players", Body: `{"` + secret + `":1}`},
		} {
			s.Send(r)
		}
	}

	s.Stop()
	Contains(t, log.String(), adder.ID)
	Lacks(t, "the log", log.String(), secrets...)
}

func TestAFaultIsHiddenFromTheCallerAndLoggedUnderItsRequestID(t *testing.T) {
	s, log := logged(t)
	Try(s.Database().Exec(s.Ctx, "ALTER TABLE entries RENAME TO mislaid")).Must(t)

	failed := s.Get("/v1/leaderboards/12x12")

	id, detail := failed.Header.Get("X-Request-Id"), failed.Refused(t, http.StatusInternalServerError, "internal").Detail
	Contains(t, detail, id)
	Lacks(t, "the detail", detail, "SQLSTATE")
	line := Decode[map[string]any](t, log.String())
	Equal(t, "the log", []any{line["level"], line["request_id"], line["route"]},
		[]any{"ERROR", id, "/v1/leaderboards/{mode}"})
	Contains(t, fmt.Sprint(line["error"]), `"entries" does not exist`)
}

func TestMetricsCountRunsAndRequests(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")
	s.Post(adder, Sample)
	s.Post(adder, Sample)
	s.Post(adder, withLog("12x12", "R99"))

	for _, want := range []string{
		`snakeproof_runs_total{board="12x12",mode="12x12",status="verified"} 1`,
		`snakeproof_runs_total{board="12x12",mode="12x12",status="rejected"} 1`,
		`snakeproof_http_requests_total{method="POST",route="/v1/runs",status="200"} 1`,
		`snakeproof_http_request_duration_seconds_count{method="POST",route="/v1/runs"} 3`,
	} {
		Contains(t, s.Metrics(), want+"\n")
	}
}

func TestRequestsCannotAddMetricLabels(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")
	seriesAfter := func(n int) []string {
		for _, line := range []string{
			"GET /v1/runs/%d", "GET /v1/leaderboards/%dx7", "GET /page%d", "VERB%d /v1/runs", "GET /v1/boards?p%d=1",
		} {
			s.Send(Request{Line: fmt.Sprintf(line, n)})
		}
		s.Post(adder, withLog(fmt.Sprintf("%dx7", n), "R1"))
		return regexp.MustCompile(`(?m)^snakeproof_(http|runs|flags)_\S+`).FindAllString(s.Metrics(), -1)
	}
	first := seriesAfter(7)
	Contains(t, Show(first), "/v1/runs/{id}")
	Equal(t, "series", seriesAfter(9), first)
}

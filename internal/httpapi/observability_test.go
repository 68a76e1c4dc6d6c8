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
)

// logged starts a service that logs everything. The log may be read once no request is in flight.
func logged(t *testing.T, options ...apitest.Option) (instance, *strings.Builder) {
	t.Helper()
	var log strings.Builder
	return start(t, append(options, apitest.WithLog(slog.New(slog.NewJSONHandler(&log, &slog.HandlerOptions{Level: slog.LevelDebug}))))...), &log
}

func TestTokensNeverReachTheLog(t *testing.T) {
	s, log := logged(t, background)
	moderator, _ := s.moderator("mongoose")
	adder := s.register("adder")
	ticket := s.ticket(adder, client.NewDeal).Ticket
	secrets := []string{s.AdminToken, moderator.Token, adder.Token, try(s.Admin().ReplaceToken(s.ctx, s.register("mamba").ID)).must(t), ticket}

	for _, secret := range secrets {
		for _, r := range []request{
			{line: "GET /v1/me", token: secret},
			{line: "GET /v1/me", header: http.Header{"Authorization": {secret}, "X-Request-Id": {secret}, "X-Forwarded-For": {secret}}},
			{line: "GET /v1/boards?token=" + secret},
			{line: "GET /v1/boards?" + secret},
			{line: "GET /v1/players/" + secret},
			{line: "GET /" + secret},
			{line: "POST /v1/runs?ticket=" + secret, token: adder.Token, body: sample},
			{line: "POST /v1/players", body: `{"` + secret + `":1}`},
		} {
			s.send(r)
		}
	}

	s.Stop()
	contains(t, log.String(), adder.ID)
	lacks(t, "the log", log.String(), secrets...)
}

func TestAFaultIsHiddenFromTheCallerAndLoggedUnderItsRequestID(t *testing.T) {
	s, log := logged(t)
	try(s.database().Exec(s.ctx, "ALTER TABLE entries RENAME TO mislaid")).must(t)

	failed := s.get("/v1/leaderboards/12x12")

	id, detail := failed.header.Get("X-Request-Id"), failed.refused(t, http.StatusInternalServerError, "internal").Detail
	contains(t, detail, id)
	lacks(t, "the detail", detail, "SQLSTATE")
	line := decode[map[string]any](t, log.String())
	equal(t, "the log", []any{line["level"], line["request_id"], line["route"]}, []any{"ERROR", id, "/v1/leaderboards/{board}"})
	contains(t, fmt.Sprint(line["error"]), `"entries" does not exist`)
}

func TestMetricsCountRunsAndRequests(t *testing.T) {
	s := start(t)
	adder := s.register("adder")
	s.post(adder, sample)
	s.post(adder, sample)
	s.post(adder, withLog("12x12", "R99"))

	for _, want := range []string{
		`snakeproof_runs_total{board="12x12",status="verified"} 1`,
		`snakeproof_runs_total{board="12x12",status="rejected"} 1`,
		`snakeproof_http_requests_total{method="POST",route="/v1/runs",status="200"} 1`,
		`snakeproof_http_request_duration_seconds_count{method="POST",route="/v1/runs"} 3`,
	} {
		contains(t, s.get("/metrics").body, want+"\n")
	}
}

func TestRequestsCannotAddMetricLabels(t *testing.T) {
	s := start(t)
	adder := s.register("adder")
	seriesAfter := func(n int) []string {
		for _, line := range []string{"GET /v1/runs/%d", "GET /v1/leaderboards/%dx7", "GET /page%d", "VERB%d /v1/runs", "GET /v1/boards?p%d=1"} {
			s.send(request{line: fmt.Sprintf(line, n)})
		}
		s.post(adder, withLog(fmt.Sprintf("%dx7", n), "R1"))
		s.get("/metrics")
		return regexp.MustCompile(`(?m)^snakeproof_(http|runs|flags)_\S+`).FindAllString(s.get("/metrics").body, -1)
	}
	first := seriesAfter(7)
	contains(t, show(first), "/v1/runs/{id}")
	equal(t, "series", seriesAfter(9), first)
}

package httpapi_test

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
)

func TestEveryLocationHasThePublicPath(t *testing.T) {
	s := start(t, background, apitest.WithService(func(c *service.Config) { c.PublicURL = &url.URL{Scheme: "https", Host: "example.com", Path: "/snake"} }))
	contains(t, s.send(request{line: "POST /v1/players", body: `{"name":"mamba"}`}).header.Get("Location"), "/snake/v1/players/")
	contains(t, s.post(s.register("adder"), sample).header.Get("Location"), "/snake/v1/runs/")
}

func TestABoardWithNoClosedTourRanks(t *testing.T) {
	odd := engine.Board{Width: 17, Height: 15}
	s := start(t, background, apitest.WithService(func(c *service.Config) { c.Boards = []engine.Board{odd} }))
	_, run := s.entrant("adder", plan{board: odd, apples: 8}.play())
	equal(t, "the rank", run.Rank, new(1))
	s.Check()
}

func TestLuasEmptyTableIsAnEmptyObject(t *testing.T) {
	s := start(t, background)
	adder := s.register("adder")
	contains(t, s.send(request{line: "POST /v1/players", body: "[]"}).refused(t, http.StatusBadRequest, "invalid_name").Detail, "name")
	s.send(request{line: "DELETE /v1/players/" + adder.ID, token: adder.Token, body: "[]"}).is(t, http.StatusNoContent)
}

func TestTheOperatorsMetricsAreServed(t *testing.T) {
	s := start(t, background)
	s.entrant("adder", eat(1))
	metrics := s.get("/metrics").body
	for _, series := range []string{
		`lock_wait_seconds_count{lock="board"} 1`, "batch_size_sum 1", `pool_connections_max{pool="submissions"}`,
		"open_disputes ", "database_size_bytes ", "pending_jobs ", "build_info{version=",
	} {
		contains(t, metrics, "\nsnakeproof_"+series)
	}
}

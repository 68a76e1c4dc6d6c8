package httpapi_test

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func TestEveryLocationHasThePublicPath(t *testing.T) {
	s := Start(t, Background, apitest.WithService(func(c *service.Config) {
		c.PublicURL = &url.URL{Scheme: "https", Host: "example.com", Path: "/snake"}
	}))
	Contains(t, s.Send(Request{Line: "POST /v1/players", Body: `{"name":"mamba"}`}).Header.Get("Location"),
		"/snake/v1/players/")
	Contains(t, s.Post(s.Register("adder"), Sample).Header.Get("Location"), "/snake/v1/runs/")
}

func TestABoardWithNoClosedTourRanks(t *testing.T) {
	odd := engine.Board{Width: 17, Height: 15}
	s := Start(t, Background, apitest.WithService(func(c *service.Config) { c.Boards = []engine.Board{odd} }))
	_, run := s.Entrant("adder", Plan{Board: odd, Apples: 8}.Play())
	Equal(t, "the rank", run.Rank, new(1))
	s.Check()
}

func TestLuasEmptyTableIsAnEmptyObject(t *testing.T) {
	s := Start(t, Background)
	adder := s.Register("adder")
	Contains(t, s.Send(Request{Line: "POST /v1/players", Body: "[]"}).
		Refused(t, http.StatusBadRequest, "invalid_name").Detail, "name")
	s.Send(Request{Line: "DELETE /v1/players/" + adder.ID, Token: adder.Token, Body: "[]"}).Is(t, http.StatusNoContent)
}

func TestTheOperatorsMetricsAreServed(t *testing.T) {
	s := Start(t, Background)
	s.Entrant("adder", Eat(1))
	metrics := s.Metrics()
	for _, series := range []string{
		`lock_wait_seconds_count{lock="board"} 1`, "batch_size_sum 1", `pool_connections_max{pool="submissions"}`,
		"open_disputes ", "database_size_bytes ", "pending_jobs ", "build_info{version=",
	} {
		Contains(t, metrics, "\nsnakeproof_"+series)
	}
}

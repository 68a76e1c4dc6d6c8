package httpapi_test

import (
	"net/http"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/httpapi"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func TestAStalledBoardDoesNotKeepAPlayersTurn(t *testing.T) {
	s := Start(t, limited(httpapi.RateLimits{PerAddress: 12_000}),
		apitest.WithAPI(func(c *httpapi.Config) { c.MaxSimulations = 4 }))
	adder := s.Register("adder")
	db := s.Database()
	hold(s, func(tx *store.Tx) { tx.LockBoard(Small) })
	go func() { _, _ = adder.API.Submit(s.Ctx, Eat(1), "") }()
	s.Await("the first run to wait for its board", func() bool { return s.LockWaiters(db) > 0 })

	elsewhere := string(Plan{Board: Medium, Apples: 1}.Play().Canonical())
	s.Send(Request{Line: "POST /v1/runs", Token: adder.Token, Body: elsewhere}).Is(t, http.StatusCreated)
}

func TestAnAddressRegistersOnePlayerAtATime(t *testing.T) {
	s := Start(t, limited(httpapi.RateLimits{PerAddress: 12_000}))
	db := s.Database()
	rival := Try(s.Database().Begin(s.Ctx)).Must(t)
	defer func() { Did(rival.Rollback(s.Ctx)).Must(t) }()
	Try(rival.Exec(s.Ctx, `INSERT INTO players (id, name, name_key, division, token_hash, created_at)
		VALUES ('', 'adder', 'adder', 'human', '', now())`)).Must(t)
	go func() { _, _ = s.Client.Register(s.Ctx, client.Registration{Name: "adder"}) }()
	s.Await("the first registration to wait for its name", func() bool { return s.LockWaiters(db) > 0 })

	const sameAddress, otherAddress = "127.0.0.1:1", "192.0.2.7:1"
	s.Send(Request{Line: "POST /v1/players", Peer: sameAddress, Body: `{"name":"mamba"}`}).
		Refused(t, http.StatusServiceUnavailable, "unavailable")
	s.Send(Request{Line: "POST /v1/players", Peer: sameAddress, Token: s.AdminToken, Body: `{"name":"mamba"}`}).
		Is(t, http.StatusCreated)
	s.Send(Request{Line: "POST /v1/players", Peer: otherAddress, Body: `{"name":"krait"}`}).Is(t, http.StatusCreated)
}

func TestAnAddressErasesOneAccountAtATime(t *testing.T) {
	s := Start(t, limited(httpapi.RateLimits{PerAddress: 12_000}))
	db := s.Database()
	var leaving []Player
	for i := range 5 { // more than there are connections for jobs
		p, _ := s.Entrant("leaving "+Show(i), Eat(1+i))
		leaving = append(leaving, p)
	}
	other := s.Register("adder")
	hold(s, func(tx *store.Tx) { tx.LockBoard(Small) })
	for _, p := range leaving {
		go func() { _ = p.API.DeletePlayer(s.Ctx, p.ID) }()
	}
	s.Await("one deletion to wait for the board", func() bool { return s.LockWaiters(db) > 0 })
	s.Send(Request{Line: "DELETE /v1/players/" + other.ID, Token: other.Token, Peer: "192.0.2.7:1"}).
		Is(t, http.StatusNoContent)
	Equal(t, "jobs that wait for the board", s.LockWaiters(db), 1)
}

package httpapi_test

import (
	"net/http"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/httpapi"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
)

func TestAStalledBoardDoesNotKeepAPlayersTurn(t *testing.T) {
	s := start(t, limited(httpapi.RateLimits{PerAddress: 12_000}), apitest.WithAPI(func(c *httpapi.Config) { c.MaxSimulations = 4 }))
	adder := s.register("adder")
	db := s.database()
	s.hold(func(tx *store.Tx) { tx.LockBoard(small) })
	go func() { _, _ = adder.api.Submit(s.ctx, eat(1), "") }()
	s.await("the first run to wait for its board", func() bool { return s.lockWaiters(db) > 0 })

	elsewhere := string(plan{board: medium, apples: 1}.play().Canonical())
	s.send(request{line: "POST /v1/runs", token: adder.Token, body: elsewhere}).is(t, http.StatusCreated)
}

func TestAnAddressRegistersOnePlayerAtATime(t *testing.T) {
	s := start(t, limited(httpapi.RateLimits{PerAddress: 12_000}))
	db := s.database()
	rival := try(s.database().Begin(s.ctx)).must(t)
	defer func() { did(rival.Rollback(s.ctx)).must(t) }()
	try(rival.Exec(s.ctx, `INSERT INTO players (id, name, name_key, division, token_hash, created_at) VALUES ('', 'adder', 'adder', 'human', '', now())`)).must(t)
	go func() { _, _ = s.Client.Register(s.ctx, client.Registration{Name: "adder"}) }()
	s.await("the first registration to wait for its name", func() bool { return s.lockWaiters(db) > 0 })

	const sameAddress, otherAddress = "127.0.0.1:1", "192.0.2.7:1"
	s.send(request{line: "POST /v1/players", peer: sameAddress, body: `{"name":"mamba"}`}).refused(t, http.StatusServiceUnavailable, "unavailable")
	s.send(request{line: "POST /v1/players", peer: sameAddress, token: s.AdminToken, body: `{"name":"mamba"}`}).is(t, http.StatusCreated)
	s.send(request{line: "POST /v1/players", peer: otherAddress, body: `{"name":"krait"}`}).is(t, http.StatusCreated)
}

func TestAnAddressErasesOneAccountAtATime(t *testing.T) {
	s := start(t, limited(httpapi.RateLimits{PerAddress: 12_000}))
	db := s.database()
	var leaving []player
	for i := range 5 { // more than there are connections for jobs
		p, _ := s.entrant("leaving "+show(i), eat(1+i))
		leaving = append(leaving, p)
	}
	other := s.register("adder")
	s.hold(func(tx *store.Tx) { tx.LockBoard(small) })
	for _, p := range leaving {
		go func() { _ = p.api.DeletePlayer(s.ctx, p.ID) }()
	}
	s.await("the deletions to be recorded, and one to wait for the board", func() (recorded bool) {
		did(db.QueryRow(s.ctx, `SELECT count(*) = $1 FROM jobs`, len(leaving)).Scan(&recorded)).must(t)
		return recorded && s.lockWaiters(db) > 0
	})
	s.send(request{line: "DELETE /v1/players/" + other.ID, token: other.Token, peer: "192.0.2.7:1"}).is(t, http.StatusNoContent)
	equal(t, "jobs that wait for the board", s.lockWaiters(db), 1)
}

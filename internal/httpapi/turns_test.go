package httpapi_test

import (
	"net/http"
	"testing"

	"github.com/snakeproof/snakeproof/internal/database"
	"github.com/snakeproof/snakeproof/internal/httpapi"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
)

func TestAPlayersTurnLastsUntilTheirRunIsStored(t *testing.T) {
	s := start(t, limited(httpapi.RateLimits{PerAddress: 12_000}), apitest.WithAPI(func(c *httpapi.Config) { c.MaxSimulations = 4 }))
	adder, mamba := s.register("adder"), s.register("mamba")
	db := s.database()
	s.hold(func(tx *database.Tx) { tx.LockBoard(small) })
	go func() { _, _ = adder.api.Submit(s.ctx, eat(1), "") }()
	s.await("the first run to wait for its board", func() bool { return s.lockWaiters(db) > 0 })

	elsewhere := string(plan{board: medium, apples: 1}.play().Canonical())
	s.send(request{line: "POST /v1/runs", token: adder.Token, body: elsewhere}).refused(t, http.StatusServiceUnavailable, "unavailable")
	s.send(request{line: "POST /v1/runs", token: mamba.Token, body: elsewhere}).is(t, http.StatusCreated)
}

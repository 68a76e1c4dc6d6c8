package httpapi_test

import (
	"context"
	"fmt"
	"sync"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
)

func TestInstancesThatStartAtOnceShareTheirKeys(t *testing.T) {
	t.Parallel()
	config := service.Config{DatabaseURL: pgtest.New(t), Boards: []engine.Board{small}, Now: apitest.NewClock(friday).Now}
	seen := map[string]bool{}
	for _, o := range atOnce(4, func(int) (*service.Service, error) { return service.Open(t.Context(), config) }) {
		l := o.must(t)
		t.Cleanup(l.Close)
		seen[fmt.Sprint(l.Dealer.DailyGame(small, friday), only(t, try(store.Read(t.Context(), l.DB.Reads, l.Signing.Verifiers)).must(t)))] = true
	}
	equal(t, "distinct deals and keys", len(seen), 1)
}

// Concurrent requests for a page share a read. None may get one that began before it asked.
func TestAnAcceptedRunShowsAtOnceOnABusyPage(t *testing.T) {
	s := start(t)
	busy := s.another()
	polling, stop := context.WithCancel(s.ctx)
	var pollers sync.WaitGroup
	defer pollers.Wait()
	defer stop()
	for range 4 {
		pollers.Go(func() {
			for polling.Err() == nil {
				busy.get("/v1/leaderboards/12x12")
			}
		})
	}

	for i := range 30 {
		s.entrant(fmt.Sprint("adder ", i), eat(1))
		equal(t, "total", busy.leaderboard(query{}).Total, i+1)
	}
}

func TestOnlyPagesComeFromTheReplica(t *testing.T) {
	s := start(t)
	// Another database stands for a replica that lags for ever.
	lagging := pgtest.New(t)
	s = s.another(apitest.WithLog(nil), apitest.WithService(func(c *service.Config) { c.ReplicaURL = lagging }))

	adder, run := s.entrant("adder", eat(1))

	equal(t, "the rank in the answer", run.Rank, new(1))
	equal(t, "the player's own entry", ranking(try(s.Client.Window(s.ctx, small, adder.ID, 0, query{})).must(t)), "1 adder")
	equal(t, "the run", s.run(run.ID).Status, client.Verified)
	s.shows(query{}, "")

	try(s.connect(lagging).Exec(s.ctx, "DROP TABLE entries")).must(t)
	s.shows(query{}, "1 adder")
}

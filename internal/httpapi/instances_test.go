package httpapi_test

import (
	"context"
	"fmt"
	"sync"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func TestInstancesThatStartAtOnceShareTheirKeys(t *testing.T) {
	t.Parallel()
	config := service.Config{DatabaseURL: pgtest.New(t), Boards: []engine.Board{Small}, Now: apitest.NewClock(Friday).Now}
	seen := map[string]bool{}
	for _, o := range AtOnce(4, func(int) (*service.Service, error) { return service.Open(t.Context(), config) }) {
		l := o.Must(t)
		t.Cleanup(l.Close)
		seen[fmt.Sprint(l.Dealer.DailyGame("12x12", Friday),
			Only(t, Try(store.Read(t.Context(), l.DB.Reads, l.Signing.Verifiers)).Must(t)))] = true
	}
	Equal(t, "distinct deals and keys", len(seen), 1)
}

// Concurrent requests for a page share a read. None may get one that began before it asked.
func TestAnAcceptedRunShowsAtOnceOnABusyPage(t *testing.T) {
	s := Start(t)
	busy := s.Another()
	polling, stop := context.WithCancel(s.Ctx)
	var pollers sync.WaitGroup
	defer pollers.Wait()
	defer stop()
	for range 4 {
		pollers.Go(func() {
			for polling.Err() == nil {
				busy.Get("/v1/leaderboards/12x12")
			}
		})
	}

	for i := range 30 {
		s.Entrant(fmt.Sprint("adder ", i), Eat(1))
		Equal(t, "total", busy.Leaderboard(Query{}).Total, i+1)
	}
}

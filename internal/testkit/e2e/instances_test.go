//go:build linux

package e2e

import (
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
)

func startTogether(instances []*service) {
	for _, s := range instances {
		s.launch()
	}
	for _, s := range instances {
		s.awaitReady()
	}
}

func TestInstancesStartTogetherAndAgreeAcrossRestarts(t *testing.T) {
	t.Parallel()
	database := "DATABASE_URL=" + pgtest.Empty(t)
	instances := []*service{
		newService(t, database), newService(t, database), newService(t, database), newService(t, database),
	}
	startTogether(instances)

	players := []client.Player{
		instances[0].register("adder"), instances[1].register("mamba"), instances[2].register("krait"),
	}
	for i := range 12 {
		// Each run is the best so far, and every instance has cached the page that it changes.
		run := instances[i%len(instances)].submit(players[i%len(players)], uint32(1+i%2), 5+i)
		for _, s := range instances {
			s.wantFirst(run)
		}
	}
	want := instances[0].views(players...)
	for _, s := range instances {
		wantSameViews(t, "between instances", s.views(players...), want)
		s.stop()
	}

	startTogether(instances)
	for _, s := range instances {
		wantSameViews(t, "after a restart", s.views(players...), want)
	}
	instances[0].wantCleanCheck()
}

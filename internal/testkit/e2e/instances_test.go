//go:build linux

package e2e

import (
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/testkit"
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
	instances := []*service{newService(t, database), newService(t, database), newService(t, database), newService(t, database)}
	startTogether(instances)

	players := []client.Player{instances[0].register("adder"), instances[1].register("mamba"), instances[2].register("krait")}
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

func TestReplicaLagsOnlyPages(t *testing.T) {
	t.Parallel()
	primary := startPrimary(t)
	replica := startStandby(t, primary, openDir(t))
	s := newService(t, "DATABASE_URL="+primary.URL(), "SNAKEPROOF_REPLICA_URL="+replica.URL()).start()
	catchUp := func() {
		t.Helper()
		awaitSQL(t, replica.URL(), "pg_last_wal_replay_lsn() >= '"+sql(t, primary.URL(), "SELECT pg_current_wal_flush_lsn()")+"'")
	}
	old := s.submit(s.register("adder"), 1, 8)
	catchUp()
	s.wantFirst(old)

	sql(t, replica.URL(), "SELECT pg_wal_replay_pause()")
	awaitSQL(t, replica.URL(), "pg_get_wal_replay_pause_state() = 'paused'")
	mamba := s.register("mamba")
	best := s.submit(mamba, 2, 9)
	if best.Rank == nil || *best.Rank != 1 || !best.PersonalBest {
		t.Errorf("the submission's answer lags: %+v", best)
	}
	own := testkit.Must(s.Window(t.Context(), board, mamba.ID, 1, allTime))(t)
	if own.Total != 2 || own.Entries[0].RunID != best.ID {
		t.Errorf("the player's own entry lags: %+v", own)
	}
	s.wantFirst(old) // so pages do come from the replica

	sql(t, replica.URL(), "SELECT pg_wal_replay_resume()")
	catchUp()
	s.wantFirst(best)

	check(t, replica.Stop())
	s.submit(mamba, 3, 10)
	testkit.Must(s.Window(t.Context(), board, mamba.ID, 1, allTime))(t)
}

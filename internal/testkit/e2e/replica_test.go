//go:build linux

package e2e

import (
	"testing"
	"time"

	core "github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	"github.com/snakeproof/snakeproof/migrations"
)

func TestAReplicaLagsOnlyPagesAndOnlyForSeconds(t *testing.T) {
	t.Parallel()
	primary, clock := startPrimary(t), apitest.NewClock(time.Now())
	check(t, migrations.Apply(t.Context(), primary.URL()))
	replica := startStandby(t, primary, openDir(t))
	// The instance runs in this process, so that the test decides when seconds have passed.
	api := apitest.Start(t, apitest.WithClock(clock), apitest.WithLog(nil), apitest.WithBackgroundWork(false),
		apitest.WithService(func(c *core.Config) { c.DatabaseURL, c.ReplicaURL = primary.URL(), replica.URL() }))
	s := &service{t: t, Client: api.Client}
	pauseWhenCurrent := func() {
		t.Helper()
		sql(t, replica.URL(), "SELECT pg_wal_replay_resume()")
		for range 2 { // the first turn may only reach an earlier goal
			_ = api.Core.DB.WatchReplica(t.Context())
			end := sql(t, primary.URL(), "SELECT pg_current_wal_flush_lsn()")
			awaitSQL(t, replica.URL(), "pg_last_wal_replay_lsn() >= '"+end+"'")
			check(t, api.Core.DB.WatchReplica(t.Context()))
		}
		sql(t, replica.URL(), "SELECT pg_wal_replay_pause()")
		awaitSQL(t, replica.URL(), "pg_get_wal_replay_pause_state() = 'paused'")
	}
	old, mamba := s.submit(s.register("adder"), 1, 8), s.register("mamba")
	pauseWhenCurrent()

	best := s.submit(mamba, 2, 9)
	if best.Rank == nil || *best.Rank != 1 || !best.PersonalBest {
		t.Errorf("the submission's answer lags: %+v", best)
	}
	own := testkit.Must(s.Window(t.Context(), board, mamba.ID, 1, allTime))(t)
	if own.Total != 2 || own.Entries[0].RunID != best.ID {
		t.Errorf("the player's own entry lags: %+v", own)
	}
	s.wantFirst(old) // so pages do come from the replica

	_ = api.Core.DB.WatchReplica(t.Context())
	clock.Advance(4 * time.Second)
	if api.Core.DB.WatchReplica(t.Context()) == nil {
		t.Error("a replica that stands still was not reported")
	}
	s.wantFirst(best)

	pauseWhenCurrent()
	better := s.submit(mamba, 3, 10)
	s.wantFirst(best) // so the replica is in use again

	check(t, replica.Stop())
	s.wantFirst(better)
}

//go:build linux

package e2e

import (
	"net/url"
	"syscall"
	"testing"
)

func (s server) setStandbyNames(t *testing.T, names string) {
	t.Helper()
	sql(t, s.URL(), "ALTER SYSTEM SET synchronous_standby_names = '"+names+"'")
	sql(t, s.URL(), "SELECT pg_reload_conf()")
}

func (s server) commitSynchronously(t *testing.T) {
	t.Helper()
	s.setStandbyNames(t, "*")
	awaitSQL(t, s.URL(), "EXISTS (SELECT FROM pg_stat_replication WHERE sync_state = 'sync')")
}

func TestFaultFailover(t *testing.T) {
	t.Parallel()
	primary := startServer(t, openDir(t))
	standby := startStandby(t, primary, openDir(t))
	both := url.Values{
		"host":                 {primary.socketDir(t) + "," + standby.socketDir(t)},
		"port":                 {"5432"},
		"target_session_attrs": {"read-write"},
	}
	s := newService(t, "DATABASE_URL=postgres://postgres@/postgres?"+both.Encode()).start()

	endure(s, serviceLives, func(tr *traffic) {
		if standby.Server == nil { // the last round's casualty returns as the standby
			standby = startStandby(t, primary, standby.dir)
		}
		primary.commitSynchronously(t)
		tr.awaitProgress()

		signal(freeze(t, primary.dir), syscall.SIGKILL)
		_ = primary.Stop() // keeps it dead
		tr.awaitErrors()

		primary, standby = standby, server{dir: primary.dir}
		primary.setStandbyNames(t, "")
		if sql(t, primary.URL(), "SELECT pg_promote()") != "t" {
			t.Fatal("the standby was not promoted")
		}
	})
}

// A commit that is interrupted while it waits for the standby stays on the primary
// alone. A retry finds the run there, but a failover would still lose it.
func TestRetryIsNotAcknowledgedBeforeTheStandbyHasTheRun(t *testing.T) {
	t.Parallel()
	primary := startServer(t, openDir(t))
	standby := startStandby(t, primary, openDir(t))
	primary.commitSynchronously(t)
	s := newService(t, "DATABASE_URL="+primary.URL()).start()
	adder, run := s.As(s.register("adder").Token), must(shortRun(1, 8))(t)
	check(t, standby.Stop())

	const waiting = " FROM pg_stat_activity WHERE wait_event = 'SyncRep'"
	for _, attempt := range []string{"the submission", "its retry"} {
		answered := make(chan error, 1)
		go func() {
			_, err := adder.Submit(t.Context(), run, "")
			answered <- err
		}()
		await(t, "an answer", func() bool {
			sql(t, primary.URL(), "SELECT pg_terminate_backend(pid)"+waiting)
			return len(answered) > 0
		})
		if <-answered == nil {
			t.Fatalf("%s was acknowledged while the standby was down", attempt)
		}
	}

	standby = startServer(t, standby.dir)
	stored := must(adder.Submit(t.Context(), run, ""))(t)
	awaitSQL(t, standby.URL(), "EXISTS (SELECT FROM runs WHERE id = '"+stored.ID+"')")
}

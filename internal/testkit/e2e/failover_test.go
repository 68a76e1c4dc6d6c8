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
	primary := startPrimary(t)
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

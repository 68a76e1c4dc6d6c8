package postgres

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/snakeproof/snakeproof/internal/testkit"
)

func postmaster(t *testing.T, dir string) *os.Process {
	t.Helper()
	c := cluster{folder: filepath.Join(dir, clusterFolder)}
	pid := testkit.Must(strconv.Atoi(testkit.Must(c.readPIDFile())(t).line(1)))(t)
	return testkit.Must(os.FindProcess(pid))(t)
}

func TestKilledPostgresComesBack(t *testing.T) {
	t.Parallel()
	dir := setUp(t)
	s := started(t, dir)
	testkit.Must(query(t.Context(), s.URL(), write))(t)

	// A busy backend outlives its parent, and Postgres cannot start beside it.
	const spin = "DO $$ BEGIN WHILE clock_timestamp() < now() + '2 min' LOOP END LOOP; END $$"
	spun := make(chan error, 1)
	go func() {
		_, err := query(t.Context(), s.URL(), spin)
		spun <- err
	}()
	eventually(t, s.URL(), "SELECT count(*) FROM pg_stat_activity WHERE query LIKE 'DO %'", "1")

	born := testkit.Must(query(t.Context(), s.URL(), "SELECT pg_postmaster_start_time()"))(t)
	check(t, postmaster(t, dir).Kill())
	eventually(t, s.URL(), read+" WHERE pg_postmaster_start_time() > '"+born+"'", "apple")
	if err := <-spun; err == nil {
		t.Error("the busy backend was not ended")
	}
}

// bystander runs Postgres on the data in dir as an operator might, with no lease.
func bystander(t *testing.T, dir string) {
	t.Helper()
	c := testkit.Must(openCluster(t.Context(), filepath.Join(dir, clusterFolder), thisMachine(), quiet))(t)
	unlocked := testkit.Must(os.Open(c.folder))(t)
	defer unlocked.Close()
	postgres := testkit.Must(c.spawn(unlocked, "postgres", dataFolder,
		"--listen_addresses=", "--unix_socket_directories=."))(t)
	t.Cleanup(func() { check(t, postgres.stop()) })
	link := testkit.Must(usableSocketDir(c.path(dataFolder)))(t)
	a := address{dir: dir, socketDir: link}
	t.Cleanup(func() { check(t, a.withdraw()) })
	eventually(t, a.url(), "SELECT 1", "1")
}

func TestPostgresStartedByHandIsLeftAlone(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	bystander(t, dir)
	before := postmaster(t, dir).Pid
	_, err := Start(t.Context(), dir, quiet)
	wantError(t, err, `lock file "postmaster.pid" already exists`)
	if after := postmaster(t, dir).Pid; after != before {
		t.Errorf("the lock file names process %d, not %d", after, before)
	}
}

// After a reboot, the process id in the lock file may belong to another Postgres.
func TestReusedProcessIDIsNotTrusted(t *testing.T) {
	t.Parallel()
	dir, otherDir := setUp(t), setUp(t)
	other := started(t, otherDir)
	stale := fmt.Sprintf("%d\n/data\n1\n5432\n..\n\n\nready\n", postmaster(t, otherDir).Pid)
	check(t, os.WriteFile(filepath.Join(dir, clusterFolder, dataFolder, pidFileName), []byte(stale), 0o644))
	check(t, os.WriteFile(filepath.Join(dir, clusterFolder, socketFile+".lock"), []byte(stale), 0o644))

	before := postmaster(t, otherDir).Pid
	testkit.Must(query(t.Context(), started(t, dir).URL(), write))(t)
	testkit.Must(query(t.Context(), other.URL(), write))(t)
	if postmaster(t, otherDir).Pid != before {
		t.Error("the other Postgres was disturbed")
	}
}

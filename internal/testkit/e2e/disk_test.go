//go:build linux && tmpfs

package e2e

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/proctest"
)

const diskBytes = 512 << 20

// smallDisk mounts a tmpfs in a mount namespace of its own, which vanishes with
// the process that holds it, and returns the path to it through that process.
func smallDisk(t *testing.T) string {
	t.Helper()
	mountPoint := openDir(t)
	args := []string{"--mount"}
	if os.Geteuid() != 0 {
		args = append(args, "--map-root-user")
	}
	script := fmt.Sprintf(`mount -t tmpfs -o size=%d,mode=755 tmpfs "$0" && echo mounted && exec sleep infinity`,
		diskBytes)
	mount := proctest.Command("unshare", append(args, "sh", "-c", script, mountPoint)...)
	holder := testkit.Must(proctest.Launch(mount))(t)
	t.Cleanup(holder.Kill)
	await(t, "the mount", func() bool { return holder.Stdout() != "" || gone(holder.PID()) })

	disk := filepath.Join(fmt.Sprintf("/proc/%d/root", holder.PID()), mountPoint)
	var fs unix.Statfs_t
	check(t, unix.Statfs(disk, &fs))
	if fs.Type != unix.TMPFS_MAGIC || fs.Blocks*uint64(fs.Bsize) != diskBytes {
		t.Fatalf("no small tmpfs was mounted: %s", holder.Stderr())
	}
	return disk
}

// fill appends to ballast until the disk has no block left.
func fill(t *testing.T, ballast *os.File) {
	t.Helper()
	chunk := make([]byte, 1<<20)
	for range diskBytes / len(chunk) {
		if _, err := ballast.Write(chunk); errors.Is(err, syscall.ENOSPC) {
			return
		}
	}
	t.Fatal("the disk did not fill")
}

func TestFaultDiskFull(t *testing.T) {
	t.Parallel()
	disk := smallDisk(t)
	s := newService(t)
	s.dataDir = filepath.Join(disk, "data")
	s.start()
	databaseURL := s.privateURL()
	// With little spare log to recycle, Postgres soon needs room for more.
	sql(t, databaseURL, "ALTER SYSTEM SET min_wal_size = '32MB'")
	sql(t, databaseURL, "ALTER SYSTEM SET max_wal_size = '64MB'")
	sql(t, databaseURL, "SELECT pg_reload_conf()")

	endure(s, serviceLives, func(tr *traffic) {
		conn := connect(t, databaseURL)
		ballast := testkit.Must(os.Create(filepath.Join(disk, "ballast")))(t)
		defer func() { check(t, errors.Join(ballast.Close(), os.Remove(ballast.Name()))) }()

		// First no table can grow. Then the log cannot either, which crashes Postgres.
		before := tr.seen().errors
		tr.await("a submission to fail", func(now tally) bool {
			fill(t, ballast)
			return now.errors > before
		})
		await(t, "Postgres to crash", func() bool {
			fill(t, ballast)
			_, _ = conn.Exec(t.Context(), "SELECT pg_logical_emit_message(true, '', ''), pg_switch_wal()")
			return conn.IsClosed()
		})
		tr.awaitErrors()
	})
}

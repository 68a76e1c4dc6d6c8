package pgtest

import (
	"os"
	"syscall"
)

// TempRoot is where to make the folder of a Postgres that a test throws away. That is
// in memory, unless TMPDIR says otherwise or there is little room, as in most containers.
func TempRoot() string {
	const inMemory, enough = "/dev/shm", 4 << 30
	var disk syscall.Statfs_t
	if os.Getenv("TMPDIR") != "" || syscall.Statfs(inMemory, &disk) != nil ||
		float64(disk.Bavail)*float64(disk.Bsize) < enough {
		return os.TempDir()
	}
	return inMemory
}

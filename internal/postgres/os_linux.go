package postgres

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
)

// inheritedFolder is where, under /proc/PID, a child finds the first of its ExtraFiles.
const inheritedFolder = "fd/3"

// stopWithParent has the kernel shut Postgres down even if we are killed.
func stopWithParent(attributes *syscall.SysProcAttr) { attributes.Pdeathsig = syscall.SIGINT }

// handOver passes the lease to cmd, and returns the path by which cmd reaches the folder.
func (c *cluster) handOver(lease *os.File, cmd *exec.Cmd) string {
	cmd.ExtraFiles = []*os.File{lease}
	if c.account.credential == nil {
		return c.folder
	}
	// The account may be barred from the folders above, as from root's home.
	// Going by the open folder needs no rights to those.
	return filepath.Join("/proc/self", inheritedFolder)
}

// evict kills the Postgres processes that inherited a lease on the folder. One
// that is busy with a query does not notice that its parent has died.
func (*cluster) evict(_ context.Context, folder *os.File) {
	leased, err := folder.Stat()
	if err != nil {
		return
	}
	processes, _ := filepath.Glob("/proc/[0-9]*")
	for _, proc := range processes {
		name, _ := os.ReadFile(filepath.Join(proc, "comm"))
		if program := strings.TrimSpace(string(name)); program != "postgres" && program != "initdb" {
			continue
		}
		if held, err := os.Stat(filepath.Join(proc, inheritedFolder)); err != nil || !os.SameFile(held, leased) {
			continue
		}
		if pid, err := strconv.Atoi(filepath.Base(proc)); err == nil {
			_ = syscall.Kill(pid, syscall.SIGKILL) // it may have just left
		}
	}
}

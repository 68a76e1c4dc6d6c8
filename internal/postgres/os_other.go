//go:build !linux

package postgres

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"
)

// stopWithParent can do nothing here: a Postgres that outlives us is evicted by the next start.
func stopWithParent(*syscall.SysProcAttr) {}

// handOver passes the lease to cmd, and returns the path by which cmd reaches the folder.
func (c *cluster) handOver(lease *os.File, cmd *exec.Cmd) string {
	if runtime.GOOS != "windows" {
		cmd.ExtraFiles = []*os.File{lease}
	}
	return c.folder
}

// evict shuts down a Postgres that outlived the process that started it.
func (c *cluster) evict(ctx context.Context, _ *os.File) {
	stop := command(ctx, c.account, filepath.Join(c.bin, "pg_ctl"), "stop", "-D", c.path(dataFolder), "--mode=fast")
	if output, err := stop.CombinedOutput(); err != nil {
		c.log.WarnContext(ctx, "pg_ctl could not stop an earlier Postgres", "error", err, "output", string(output))
	}
}

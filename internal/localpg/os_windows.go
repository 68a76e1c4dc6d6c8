package localpg

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"syscall"
)

// account is always the user's own on Windows.
type account struct{}

func takeFolder(string) (account, error) { return account{}, nil }

func (account) processAttributes() *syscall.SysProcAttr {
	// In a group of its own, Postgres is spared the Ctrl-C that starts our shutdown.
	attributes := &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
	stopWithParent(attributes)
	return attributes
}

// tryLock has no inherited lock to go by, so it asks whether a server still answers.
func tryLock(folder *os.File) (bool, error) {
	return address{socketDir: folder.Name()}.dial() != nil, nil
}

// syncFolder does nothing, since Windows cannot sync a folder.
func syncFolder(*os.File) error { return nil }

func interrupt(cmd *exec.Cmd) error {
	pgCtl := filepath.Join(filepath.Dir(cmd.Path), "pg_ctl")
	return command(context.Background(), account{}, pgCtl, "kill", "INT", strconv.Itoa(cmd.Process.Pid)).Run()
}

//go:build unix

package postgres

import (
	"errors"
	"os"
	"os/exec"
	"syscall"
)

func tryLock(folder *os.File) (bool, error) {
	err := syscall.Flock(int(folder.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)
	if errors.Is(err, syscall.EWOULDBLOCK) {
		return false, nil
	}
	return err == nil, err
}

func syncFolder(folder *os.File) error { return folder.Sync() }

func interrupt(cmd *exec.Cmd) error { return cmd.Process.Signal(os.Interrupt) }

//go:build unix

package external

import (
	"errors"
	"os/exec"
	"syscall"
)

func shell(command string) *exec.Cmd { return exec.Command("/bin/sh", "-c", command) }

// A group is a process group that holds a program and all that it starts. Its leader is a watchdog, which waits
// on a pipe from this process and kills the group when that closes. So nothing outlives us, even if we are killed.
type group struct{ watchdog *exec.Cmd }

// startGroup starts cmd in a new group.
func startGroup(cmd *exec.Cmd) (*group, error) {
	g := &group{shell("trap '' HUP INT TERM; read -r _; kill -s KILL 0")}
	g.watchdog.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if _, err := g.watchdog.StdinPipe(); err != nil { // The Cmd holds it open until Wait.
		return nil, err
	}
	if err := g.watchdog.Start(); err != nil {
		return nil, err
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: g.watchdog.Process.Pid}
	if err := cmd.Start(); err != nil {
		g.kill()
		g.close()
		return nil, err
	}
	return g, nil
}

// kill is safe to repeat: the group's id cannot be reused until close has reaped the watchdog.
func (g *group) kill() { _ = syscall.Kill(-g.watchdog.Process.Pid, syscall.SIGKILL) }

// close reaps the killed group, with any orphans that this process has adopted from it.
func (g *group) close() {
	_ = g.watchdog.Wait()
	for {
		if _, err := syscall.Wait4(-g.watchdog.Process.Pid, nil, 0, nil); err != nil && !errors.Is(err, syscall.EINTR) {
			return
		}
	}
}

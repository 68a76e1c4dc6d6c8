package proctest

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"
)

// stopPatience is longer than any shutdown should take.
const stopPatience = time.Minute

// Command prepares a program to run without the caller's own settings for
// Snakeproof. On Linux it is killed if the caller dies first.
func Command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool {
		return strings.HasPrefix(v, "SNAKEPROOF_") || strings.HasPrefix(v, "DATABASE_URL=")
	})
	cmd.SysProcAttr = dieWithParent()
	return cmd
}

// Process is a program that has been started.
type Process struct {
	cmd            *exec.Cmd
	stdout, stderr tail
	exited         chan struct{}
	err            error // set before exited is closed
}

// Launch starts cmd, keeping the end of its output.
func Launch(cmd *exec.Cmd) (*Process, error) {
	p := &Process{cmd: cmd, exited: make(chan struct{})}
	cmd.Stdout, cmd.Stderr = &p.stdout, &p.stderr
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	go func() {
		p.err = cmd.Wait()
		close(p.exited)
	}()
	return p, nil
}

// Serve starts api, on a free port unless args name one, and returns its URL once it is ready.
func Serve(ctx context.Context, api string, args ...string) (p *Process, url string, err error) {
	cmd := Command(api, args...)
	cmd.Env = append(cmd.Env, "SNAKEPROOF_ADDR=127.0.0.1:0")
	if p, err = Launch(cmd); err != nil {
		return nil, "", err
	}
	if url, err = p.Ready(ctx); err != nil {
		p.Kill()
		return nil, "", err
	}
	return p, url, nil
}

var readyLine = regexp.MustCompile(`(?m)^Snakeproof is ready at (\S+)\n`)

// Ready waits for api to announce itself, and returns the URL that it gives.
func (p *Process) Ready(ctx context.Context) (string, error) {
	for {
		if line := readyLine.FindStringSubmatch(p.Stdout()); line != nil {
			return line[1], nil
		}
		select {
		case <-p.exited:
			return "", fmt.Errorf("api ended (%v) before it was ready:\n%s", p.cmd.ProcessState, p.Stderr())
		case <-ctx.Done():
			return "", fmt.Errorf("waiting for api: %w\n%s", ctx.Err(), p.Stderr())
		case <-time.After(10 * time.Millisecond):
		}
	}
}

// PID is the process's id.
func (p *Process) PID() int { return p.cmd.Process.Pid }

// Stdout is the end of the standard output so far.
func (p *Process) Stdout() string { return p.stdout.String() }

// Stderr is the end of the standard error so far.
func (p *Process) Stderr() string { return p.stderr.String() }

// Wait returns the exit status once the process ends, or -1 if a signal ended it.
func (p *Process) Wait(ctx context.Context) (int, error) {
	select {
	case <-p.exited:
		return p.cmd.ProcessState.ExitCode(), nil
	case <-ctx.Done():
		return 0, ctx.Err()
	}
}

// Stop asks the process to shut down, and reports an error unless it does so cleanly.
func (p *Process) Stop() error {
	_ = p.cmd.Process.Signal(syscall.SIGTERM) // if it has already ended, its status tells how
	overdue := time.AfterFunc(stopPatience, p.Kill)
	defer overdue.Stop()
	if <-p.exited; p.err != nil {
		return fmt.Errorf("stopping %s: %w\n%s", p.cmd.Path, p.err, p.Stderr())
	}
	return nil
}

// Kill ends the process as kill -9 does, and waits until it is gone.
func (p *Process) Kill() {
	_ = p.cmd.Process.Kill() // it may have ended already
	<-p.exited
}

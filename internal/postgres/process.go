package postgres

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"time"
)

const (
	// stopPatience is how long a clean shutdown may take. After a kill, the next start recovers.
	stopPatience = 30 * time.Second
	// outputPatience is how long the last output of a dead process is awaited.
	// Its children share its output, and may outlive it.
	outputPatience = 200 * time.Millisecond
	keptLines      = 5
	maxLineBytes   = 4096
)

// process is one run of one of Postgres's programs.
type process struct {
	cmd       *exec.Cmd
	realPaths *strings.Replacer // turns the paths in its output into ones that the operator knows
	exited    chan struct{}
	err       error // set before exited is closed

	mu        sync.Mutex
	lastLines []string
}

// command prepares one of Postgres's programs to run as the account.
func command(ctx context.Context, as account, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	// The account may be unable to enter our working directory.
	cmd.Dir = filepath.VolumeName(program) + string(filepath.Separator)
	cmd.Env = serverEnvironment()
	cmd.SysProcAttr = as.processAttributes()
	return cmd
}

// spawn starts program on a data directory within the cluster's folder.
func (c *cluster) spawn(lease *os.File, program, dataDir string, args ...string) (*process, error) {
	cmd := command(context.Background(), c.account, filepath.Join(c.bin, program))
	folder := c.handOver(lease, cmd)
	cmd.Args = append(append(cmd.Args, "-D", filepath.Join(folder, dataDir)), args...)

	output, childOutput, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer childOutput.Close()
	cmd.Stderr = childOutput

	p := &process{cmd: cmd, realPaths: strings.NewReplacer(folder, c.folder), exited: make(chan struct{})}
	drained := make(chan struct{})
	go func() {
		defer close(drained)
		defer output.Close()
		p.relay(output, c.log)
	}()
	started := make(chan error)
	go func() {
		// Linux signals the child when the thread that started it ends, so keep the thread.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		err := cmd.Start()
		if started <- err; err != nil {
			return
		}
		p.err = cmd.Wait()
		select {
		case <-drained:
		case <-time.After(outputPatience):
		}
		close(p.exited)
	}()
	return p, <-started
}

// relay passes the process's output to the log, and keeps its end for failure.
func (p *process) relay(output io.Reader, log *slog.Logger) {
	lines := bufio.NewReaderSize(output, maxLineBytes)
	for {
		text, _, err := lines.ReadLine()
		if err != nil {
			return
		}
		line := p.realPaths.Replace(strings.Join(strings.Fields(string(text)), " "))
		logLine(log, line)
		p.mu.Lock()
		p.lastLines = append(p.lastLines[max(0, len(p.lastLines)+1-keptLines):], line)
		p.mu.Unlock()
	}
}

// logLine keeps routine notes, and errors that the client is told of anyway, at the debug level.
func logLine(log *slog.Logger, line string) {
	level := slog.LevelDebug
	switch severity, _, _ := strings.Cut(line, ":"); severity {
	case "WARNING":
		level = slog.LevelWarn
	case "PANIC":
		level = slog.LevelError
	}
	log.Log(context.Background(), level, "postgres", "line", line)
}

// failure explains why a process that has exited did so.
func (p *process) failure() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	return fmt.Errorf("%s ended (%v): %s", filepath.Base(p.cmd.Path), p.cmd.ProcessState, strings.Join(p.lastLines, "; "))
}

// stop asks for a fast, clean shutdown and waits for it.
func (p *process) stop() error {
	err := interrupt(p.cmd)
	select {
	case <-p.exited:
		if p.err != nil {
			return p.failure()
		}
		return nil
	case <-time.After(stopPatience):
		err = errors.Join(err, p.cmd.Process.Kill())
		<-p.exited
		return errors.Join(fmt.Errorf("killed Postgres, which did not stop within %v", stopPatience), err)
	}
}

package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/snakeproof/snakeproof/internal/testkit/proctest"
)

// program is the built verify command.
type program struct{ dir, path string }

func buildProgram(dir string) (program, error) {
	path, err := proctest.Build(context.Background(), dir, "verify")
	return program{dir, path}, err
}

// verifying saves the batch, repeated, and times the program on that file: every
// thread, from its start to its exit.
func (p program) verifying(games batch, repeats int) (timedJob, error) {
	file := filepath.Join(p.dir, fmt.Sprintf("%dx%d.jsonl", len(games), repeats))
	return func() (time.Duration, error) {
		cmd := exec.Command(p.path, "--json", file)
		output, err := cmd.Output()
		if err != nil {
			return 0, fmt.Errorf("running verify: %w", err)
		}
		if n := bytes.Count(output, []byte(`"verdict":"verified"`)); n != len(games)*repeats {
			return 0, fmt.Errorf("verify accepted %d claims of %d", n, len(games)*repeats)
		}
		return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime(), nil
	}, os.WriteFile(file, bytes.Repeat(games.file(), repeats), 0o600)
}

// peakMemory pipes the batch, repeated, through the program. It returns its peak
// resident bytes, or 0 on a system with no /proc. It asks just before the pipe
// closes: the figure that an exit reports also counts the parent's memory.
func (p program) peakMemory(games batch, repeats int) (uint64, error) {
	cmd := exec.Command(p.path, "--json", "-")
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return 0, err
	}
	if err := cmd.Start(); err != nil {
		return 0, err
	}
	_, err = stdin.Write(bytes.Repeat(games.file(), repeats))
	peak := proctest.PeakMemory(cmd.Process.Pid)
	return peak, errors.Join(err, stdin.Close(), cmd.Wait())
}

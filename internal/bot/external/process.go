package external

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"time"
)

// exitGrace is how long a program has to exit by itself once its game is over, so that it can save its work.
const exitGrace = time.Second

// A process is a running program, with the pipes to it. Ending its context kills it.
type process struct {
	ctx     context.Context
	cancel  context.CancelCauseFunc
	timeout time.Duration

	cmd           *exec.Cmd
	group         *group
	exited        chan struct{}
	stdin, stdout *os.File
	answers       *bufio.Reader
}

func start(ctx context.Context, program Program) (*process, error) {
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	// These pipes are made by hand because exec's own close when the program exits, perhaps with its last answer unread.
	theirStdin, stdin, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirStdin.Close()
	stdout, theirStdout, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, stdin.Close())
	}
	defer theirStdout.Close()

	cmd := shell(program.Command)
	cmd.Env, cmd.Stdin, cmd.Stdout, cmd.Stderr = program.Env, theirStdin, theirStdout, program.Stderr
	cmd.WaitDelay = exitGrace
	group, err := startGroup(cmd)
	if err != nil {
		return nil, errors.Join(err, stdin.Close(), stdout.Close())
	}
	p := &process{
		timeout: program.MoveTimeout, cmd: cmd, group: group, exited: make(chan struct{}),
		stdin: stdin, stdout: stdout, answers: bufio.NewReader(stdout),
	}
	p.ctx, p.cancel = context.WithCancelCause(ctx)
	context.AfterFunc(p.ctx, func() { // This frees a blocked ask.
		stdin.Close()
		stdout.Close()
	})
	go func() {
		_ = cmd.Wait() // The exit status is read from ProcessState.
		group.kill()   // A child could otherwise hold the pipes open.
		close(p.exited)
	}()
	return p, nil
}

var errTimeout = errors.New("timed out")

// ask sends one line and returns the line that comes back, which is valid until the next call.
func (p *process) ask(line []byte) ([]byte, error) {
	defer time.AfterFunc(p.timeout, func() { p.cancel(errTimeout) }).Stop()

	_, _ = p.stdin.Write(line) // If the program has gone, reading tells more.
	answer, err := p.answers.ReadSlice('\n')
	switch {
	case errors.Is(err, bufio.ErrBufferFull):
		return nil, notAMove(answer)
	case err != nil:
		return nil, p.explainSilence(answer)
	case p.answers.Buffered() > 0:
		// Taking the rest as later moves would steer by stale positions.
		rest, _ := p.answers.Peek(p.answers.Buffered())
		return nil, notAMove([]byte(string(answer) + string(rest)))
	}
	return answer, nil
}

// explainSilence waits to learn why no whole line came.
func (p *process) explainSilence(partial []byte) error {
	select {
	case <-p.exited:
		return fmt.Errorf("ended before the game did (%s)", p.cmd.ProcessState)
	case <-p.ctx.Done():
	}
	switch cause := context.Cause(p.ctx); {
	case !errors.Is(cause, errTimeout):
		return fmt.Errorf("was stopped: %w", cause)
	case len(partial) > 0:
		return fmt.Errorf("printed %.60q but no newline within %s", partial, p.timeout)
	}
	return fmt.Errorf("gave no move within %s: flush standard output after each move, or raise --move-timeout", p.timeout)
}

// finish tells the program that its game is over, and gives it time to exit.
func (p *process) finish() {
	p.stdin.Close()
	select {
	case <-p.exited:
	case <-p.ctx.Done():
	case <-time.After(exitGrace):
	}
}

// stop kills whatever still runs, and releases everything.
func (p *process) stop() {
	p.group.kill()
	_ = p.cmd.Process.Kill() // It may have left the group.
	<-p.exited
	p.cancel(nil)
	p.group.close()
}

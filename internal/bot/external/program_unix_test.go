//go:build unix

package external

import (
	"context"
	"errors"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

var board = engine.Board{Width: 12, Height: 12}

// play runs a program with a child that would last for ten minutes, and returns what both wrote to standard error.
// That pipe ends only once every process has gone.
func play(ctx context.Context, t *testing.T, command string, timeout time.Duration) (replay.Replay, string, error) {
	t.Helper()
	remarks, stderr, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer remarks.Close()
	program := Program{Command: "sleep 600 & " + command, Stderr: stderr, MoveTimeout: timeout}
	r, playErr := program.Play(ctx, board, engine.Rules{}, 914)
	stderr.Close()
	if err := remarks.SetReadDeadline(time.Now().Add(time.Minute)); err != nil {
		t.Fatal(err)
	}
	text, err := io.ReadAll(remarks)
	if err != nil {
		t.Fatal("a process was left behind:", err)
	}
	return r, string(text), playErr
}

func TestMovesBecomeAReplay(t *testing.T) {
	for command, want := range map[string]string{
		`while read p; do echo R; done`:                   "R8",
		`while read p; do printf ' u\r\n'; done`:          "U7",
		`read p; echo L; while read p; do echo D; done`:   "LR1D6",
		`for m in U U U U U U U; do read p; echo U; done`: "U7", // exits at once after its last move
		`while read p; do echo U; done; sleep 600`:        "U7", // never exits
	} {
		r, _, err := play(t.Context(), t, command, time.Minute)
		if err != nil || r.Inputs.String() != want || r.Verify().Verdict != replay.Verified {
			t.Errorf("%s: played %s, %v; want %s", command, r.Inputs, err, want)
		}
	}
}

func TestTheManualShowsTheFirstPosition(t *testing.T) {
	_, position, _ := play(t.Context(), t, `head -n 1 >&2`, time.Minute)
	manual, err := os.ReadFile("../../../docs/bots.md")
	if err != nil || position == "" || !strings.Contains(string(manual), strings.TrimSpace(position)) {
		t.Errorf("docs/bots.md does not show %s (%v)", position, err)
	}
}

func TestAFaultyProgramGetsAClearError(t *testing.T) {
	const long, short = time.Minute, 50 * time.Millisecond
	for _, c := range []struct {
		command string
		timeout time.Duration
		want    string
		ticks   int
	}{
		{`read p; echo U; read p; exit 3`, long, "ended before the game did (exit status 3)", 1},
		{`kill -s KILL $$`, long, "signal: killed", 0},
		{`./no-such-program`, long, "exit status 127", 0},
		{`sleep 600`, short, "gave no move within 50ms: flush", 0},
		{`exec >&-; trap '' TERM; sleep 600`, short, "gave no move", 0},
		{`read p; printf 'thinking\033[2J\n'; read p`, long, `printed "thinking\x1b[2J", which is not a move`, 0},
		{`read p; echo; read p`, long, `printed "", which is not a move`, 0},
		{`yes U`, long, `printed "U\nU\n`, 0},
		{`cat /dev/zero`, long, "which is not a move", 0},
		{`while :; do for m in U L D R; do read p; echo $m; done; done`, long, "ate no apple in 2880 ticks", 2880},
	} {
		r, _, err := play(t.Context(), t, c.command, c.timeout)
		if err == nil || !strings.Contains(err.Error(), c.want) || r.Inputs.Ticks() != c.ticks {
			t.Errorf("%s: got %v after %d ticks, want %s after %d", c.command, err, r.Inputs.Ticks(), c.want, c.ticks)
		}
	}
}

func TestCancellingStopsTheProgram(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, _, err := play(ctx, t, `sleep 600`, time.Hour); !errors.Is(err, context.DeadlineExceeded) {
		t.Error(err)
	}
}

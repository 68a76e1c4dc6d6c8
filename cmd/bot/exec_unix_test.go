//go:build unix

package main

import (
	"bufio"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/replay"
)

const starter = "python3 ../../examples/starter.py"

func TestTheStarterPlaysAndIsMeasured(t *testing.T) {
	stdout, _ := command(t, exitOK, "play --board 9x7 --games 1-3 --exec", starter)
	ticks, game := 0, uint32(0)
	for line := range strings.Lines(stdout) {
		game++
		r, _, err := replay.Parse([]byte(line))
		report := r.Verify()
		if err != nil || r.Game != game || report.Verdict != replay.Verified || report.Result.Apples < 5 {
			t.Fatalf("%s: %+v, %v", line, report, err)
		}
		ticks += report.Result.Ticks
	}

	stdout, _ = command(t, exitOK, "bench --board 9x7 --games 1-3 --json --agent greedy --exec", starter)
	var r report
	if err := json.Unmarshal([]byte(stdout), &r); err != nil || len(r.Agents) != 2 {
		t.Fatal(stdout, err)
	}
	if m := r.Agents[1]; m.Agent != starter || m.MeanTicks != thousandths(float64(ticks)/3) {
		t.Errorf("%+v does not describe three games of %d ticks in all", m, ticks)
	}
}

func TestAFailedProgramKeepsItsReplayAndItsRemarks(t *testing.T) {
	t.Setenv(tokenVariable, "secret")
	const program = `read p; echo U; read p; echo "oops, token=$` + tokenVariable + `." >&2; exit 3`
	stdout, stderr := command(t, exitFailed, "play --games 7-900 --exec", program)
	requireText(t, stdout, `"game":7`, `"inputs":"U1"`, `"outcome":"unfinished"`)
	requireText(t, stderr, "oops, token=.", "game 7, tick 2", "exit status 3")

	if stdout, _ := command(t, exitFailed, "bench --exec", program); stdout != "" {
		t.Errorf("bench printed %q", stdout)
	}
}

func TestAProgramDiesWithTheCommand(t *testing.T) {
	const variable = "BOT_TEST_EXEC"
	if program := os.Getenv(variable); program != "" {
		os.Exit(run(t.Context(), []string{"play", "--move-timeout=1h", "--exec", program}, console{os.Stdout, os.Stderr}))
	}
	remarks, stderr, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer remarks.Close()
	bot := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	bot.Env, bot.Stderr = append(os.Environ(), variable+"=sleep 600 & echo started >&2; wait"), stderr
	if err := bot.Start(); err != nil {
		t.Fatal(err)
	}
	stderr.Close()
	_ = remarks.SetReadDeadline(time.Now().Add(time.Minute))
	if line, err := bufio.NewReader(remarks).ReadString('\n'); line != "started\n" {
		t.Fatal(line, err)
	}
	_ = bot.Process.Kill()
	_ = bot.Wait()
	// The pipe ends only once every process that holds it has gone.
	if _, err := io.ReadAll(remarks); err != nil {
		t.Error("a process was left behind:", err)
	}
}

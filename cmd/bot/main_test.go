package main

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/x/version"
	"github.com/snakeproof/snakeproof/replay"
)

// A transcript takes text from several goroutines.
type transcript struct {
	mu   sync.Mutex
	text strings.Builder
}

func (w *transcript) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.text.Write(p)
}

func (w *transcript) String() string { return w.text.String() }

// command runs a command line and any more arguments, checks its exit status, and returns what it printed.
func command(t *testing.T, wantStatus int, line string, more ...string) (stdout, stderr string) {
	t.Helper()
	var out, err transcript
	if status := run(t.Context(), append(strings.Fields(line), more...), console{&out, &err}); status != wantStatus {
		t.Fatalf("bot %s: exit status %d, want %d\n%s", line, status, wantStatus, &err)
	}
	return out.String(), err.String()
}

func requireText(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("%q is missing from:\n%s", want, text)
		}
	}
}

func TestPlayPrintsCanonicalReplaysInGameOrder(t *testing.T) {
	for flags, want := range map[string]struct {
		first, count uint32
		seed         uint64
	}{
		"--games 1-40":                  {1, 40, 0},
		"--games 010 --seed 010":        {10, 1, 10},
		"--games 4294967294-4294967295": {4294967294, 2, 0},
	} {
		var lines strings.Builder
		for i := range want.count {
			r, err := bot.Play("phc", engine.Board{Width: 8, Height: 6}, want.first+i, bot.Options{Seed: want.seed})
			if err != nil {
				t.Fatal(err)
			}
			fmt.Fprintf(&lines, "%s\n", r.Canonical())
		}
		if stdout, stderr := command(t, exitOK, "play --agent phc --board 8x6 "+flags); stdout != lines.String() ||
			stderr != "" {
			t.Errorf("%s printed\n%s%s\nwant\n%s", flags, stdout, stderr, &lines)
		}
	}
}

func TestPlayedGamesVerifyAsOneFile(t *testing.T) {
	stdout, _ := command(t, exitOK, "play --agent cell --board 12x12 --games 1-5")
	wins := 0
	for document, err := range replay.Split(strings.NewReader(stdout)) {
		if err != nil {
			t.Fatal(err)
		}
		r, warnings, err := document.Parse()
		if err != nil || len(warnings) > 0 {
			t.Fatal(err, warnings)
		}
		if report := r.Verify(); report.Verdict == replay.Verified && report.Result.Score == 10_434 {
			wins++
		}
	}
	if wins != 5 {
		t.Errorf("%d verified wins, want 5", wins)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestAFailedWriteStopsTheCommand(t *testing.T) {
	for _, line := range []string{"play --agent cell --board 6x6 --games 1-4294967295", "bench --board 6x6 --games 1"} {
		var stderr strings.Builder
		if status := run(t.Context(), strings.Fields(line), console{fullDisk{}, &stderr}); status != exitFailed {
			t.Errorf("bot %s: exit status %d", line, status)
		}
		requireText(t, stderr.String(), "no space left")
	}
}

func TestUsageErrorsNameTheCause(t *testing.T) {
	t.Setenv(tokenVariable, "")
	for line, want := range map[string]string{
		"":                                                    `"play", "bench"`,
		"play":                                                "--agent is missing: choose from greedy",
		"play --agent adder":                                  `no agent is named "adder"`,
		"play --agent cell --board 9x9":                       "no cycle passes through all 81 cells",
		"play --agent cell --board 9x10":                      "both sides must be even",
		"play --agent cell --board 5x5":                       "--board",
		"play --agent cell --games 0":                         "from 1 to 4294967295",
		"play --agent cell --games 4294967296":                "from 1 to 4294967295",
		"play --agent cell --games 1-":                        "a range such as 1-100",
		"play --agent cell --games 9-3":                       "write 3-9",
		"play --agent cell --seed many":                       "not a whole number",
		"play --agent cell --server http://127.0.0.1:0":       tokenVariable,
		"play --agent cell --server nowhere --token 12345678": "is not a service's address",
		"bench --agent zig-zag --board 9x9":                   "no cycle",
		"play --agent dhcr --board 17x15":                     "make one side even, or choose greedy",
		"play --agent cell --exec mine":                       "not both",
		"play --exec mine --move-timeout 0s":                  "more than 0",
		"bench --exec=":                                       "needs a command",
		"bench --fast":                                        "--fast",
	} {
		stdout, stderr := command(t, exitUsage, line)
		requireText(t, stderr, want)
		if stdout != "" {
			t.Errorf("bot %s printed %q", line, stdout)
		}
	}
}

func TestVersion(t *testing.T) {
	if stdout, stderr := command(t, exitOK, "--version"); stdout != "bot "+version.String()+"\n" || stderr != "" {
		t.Errorf("printed %q and %q", stdout, stderr)
	}
}

func TestNoMessageShowsAToken(t *testing.T) {
	const secret = "very-secret-token"
	t.Setenv(tokenVariable, "env-"+secret)
	for line, status := range map[string]int{
		"play --help":                          exitOK,
		"play --agent cell --token -" + secret: exitUsage,
		"play --agent cell env-" + secret:      exitUsage,
		"play --agent cell -token " + secret:   exitUsage,
		"bench --token=" + secret:              exitUsage,
	} {
		if stdout, stderr := command(t, status, line); strings.Contains(stdout+stderr, secret) {
			t.Errorf("bot %s printed\n%s%s", line, stdout, stderr)
		}
	}
}

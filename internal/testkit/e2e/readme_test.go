//go:build linux

package e2e

import (
	"encoding/json"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/testkit"
)

func TestByDefaultTheReadmesRunRanksTwiceAndAProgramsWaits(t *testing.T) {
	t.Parallel()
	s := startPrivate(t)
	readme := testkit.Must(os.ReadFile("../../../README.md"))(t)
	commands := regexp.MustCompile("(?s)Submit a run.*?```sh\n(.*?)```").FindSubmatch(readme)[1]
	for _, name := range []string{"first", "second"} {
		script := strings.NewReplacer("http://127.0.0.1:8080", s.url, "$RANDOM", name).Replace(string(commands))
		answer := testkit.Must(exec.CommandContext(t.Context(), "sh", "-c", script).Output())(t)
		var run client.Submission
		if check(t, json.Unmarshal(answer, &run)); run.Status != client.Verified || run.Rank == nil {
			t.Errorf("the %s reader's run does not rank: %s", name, answer)
		}
	}

	tour := testkit.Must(bot.Play("fixed", board, 7, bot.Options{}))(t)
	if run := testkit.Must(s.As(s.register("viper").Token).Submit(t.Context(), tour, ""))(t); run.Hold == nil {
		t.Errorf("a program's run among people is %s", run.Status)
	}
	s.stop()
	s.start()
	await(t, "the operator to be told", func() bool { return strings.Contains(s.process.Stderr(), "held_runs=1") })
}

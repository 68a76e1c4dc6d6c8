//go:build linux

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/proctest"
)

func TestByDefaultTheReadmesRunRanksTwiceAndAProgramsWaits(t *testing.T) {
	t.Parallel()
	s := startPrivate(t)
	readme := testkit.Must(os.ReadFile("../../../README.md"))(t)
	uses := regexp.MustCompile("(?s)Submit a run.*?```sh\n(.*?)```.*?```sh\n(.*?)```").FindSubmatch(readme)
	home := t.TempDir()
	verify := testkit.Must(proctest.Build(t.Context(), home, "verify", buildFlags...))(t)
	for i, name := range []string{"first", "second"} {
		script := strings.NewReplacer("go run ./cmd/verify", verify, client.LocalService, s.url, "adder", name).
			Replace(string(uses[1]) + string(uses[2]))
		reader := exec.CommandContext(t.Context(), "sh", "-ec", script)
		reader.Dir = "../../.."
		reader.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + home, "SNAKEPROOF_SERVER=" + s.url}
		output, err := reader.CombinedOutput()
		for _, want := range []string{
			"rank 1 on 12x12, as " + name + "'s best", "no differences", fmt.Sprint("1 of ", i+1), `"name":"` + name + `"`,
		} {
			if err != nil || !strings.Contains(string(output), want) {
				t.Fatalf("the %s reader does not see %q (error %v):\n%s", name, want, err, output)
			}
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

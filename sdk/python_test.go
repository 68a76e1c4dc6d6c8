package sdk_test

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	"github.com/snakeproof/snakeproof/internal/testkit/scenario"
	"github.com/snakeproof/snakeproof/internal/web"
)

func TestMain(m *testing.M) { scenario.Main(m) }

// pythonWith finds a Python that has a module. A system's packages serve only its own Python, which PATH may hide.
func pythonWith(t *testing.T, module string) string {
	t.Helper()
	finds := fmt.Sprintf("import importlib.util as u, sys; sys.exit(not u.find_spec(%q))", module)
	for _, program := range []string{cmp.Or(os.Getenv("TEST_PYTHON"), "python3"), "/usr/bin/python3"} {
		if exec.CommandContext(t.Context(), program, "-c", finds).Run() == nil {
			return program
		}
	}
	if os.Getenv("CI") == "" {
		t.Skipf("no Python with %s: install it, or name its program in TEST_PYTHON", module)
	}
	t.Fatalf("no Python with %s", module)
	return ""
}

// runPython runs a program, which finds the SDK in a folder, and returns all that it printed.
func runPython(t *testing.T, python, folder string, env []string, args ...string) string {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), scenario.Patience)
	defer cancel()
	command := exec.CommandContext(ctx, python, append([]string{"-B"}, args...)...)
	command.Env = append(append(os.Environ(), env...), "PYTHONPATH="+folder, "XDG_DATA_HOME="+t.TempDir())
	printed, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s", python, args, err, printed)
	}
	return string(printed)
}

func TestThePythonSDK(t *testing.T) {
	t.Parallel()
	python := pythonWith(t, "unittest")
	s := apitest.Start(t, scenario.HoldFlagged, apitest.WithBackgroundWork(false))
	env := []string{"TEST_SERVICE=" + s.URL, "TEST_ADMIN_TOKEN=" + s.AdminToken}
	printed := runPython(t, python, "python", env, "-m", "unittest", "discover", "python/tests")
	if strings.Contains(printed, "Ran 0 tests") || strings.Contains(printed, "Traceback") {
		t.Error(printed)
	}
}

func TestThePygameExampleGetsARefereedRunWithItsOwnScore(t *testing.T) {
	t.Parallel()
	python := pythonWith(t, "pygame")
	s := apitest.Start(t, scenario.HoldFlagged, apitest.WithBackgroundWork(false),
		apitest.Wrap(func(api http.Handler) http.Handler { return web.New(api, web.Config{}) }))
	var mode client.ModeRequest
	if err := json.Unmarshal(read(t, "../examples/pygame/mode.json"), &mode); err != nil {
		t.Fatal(err)
	}
	testkit.Must(s.Admin().CreateMode(t.Context(), mode))(t)

	served := httptest.NewRecorder()
	s.Handler.ServeHTTP(served, httptest.NewRequest(http.MethodGet, "/snakeproof.py", nil))
	folder := t.TempDir()
	for name, content := range map[string][]byte{
		"snakeproof.py": served.Body.Bytes(),
		"ranked.py": bytes.ReplaceAll(read(t, "../examples/pygame/ranked.py"),
			[]byte("http://127.0.0.1:8080"), []byte(s.URL)),
	} {
		if err := os.WriteFile(filepath.Join(folder, name), content, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	env := []string{"SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy", "PYGAME_HIDE_SUPPORT_PROMPT=1"}
	printed := runPython(t, python, folder, env, "python/tests/play_orchard.py", filepath.Join(folder, "ranked.py"))

	top := testkit.Must(s.Client.Leaderboard(t.Context(), client.ModeName(mode.Name),
		client.LeaderboardQuery{Refereed: true}))(t).Entries
	if len(top) != 1 || !strings.HasPrefix(printed, fmt.Sprintf("Apples: %d\n", top[0].Score)) {
		t.Errorf("the refereed leaderboard is %+v, and the game said:\n%s", top, printed)
	}
}

package sdk_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/sdk"
)

// typedGame fails to compile if the declarations are missing, or if they say only "any".
const typedGame = `import { Client, Recorder, SnakeproofError, verify, type Accepted, type Key } from "snakeproof";

export function play(api: Client, ticket: string, key: Key): Promise<Accepted | string> {
  const recorder = new Recorder({ board: "12x12", game: 914 });
  const referee = api.referee(recorder, ticket);
  recorder.press(key);
  // @ts-expect-error
  recorder.press("up");
  // @ts-expect-error
  const score: string = recorder.game.result.score;
  return referee.finish().then((stamp) => api.submit(recorder.replay(), ticket, stamp))
    .catch((error: SnakeproofError) => error.code);
}

console.log(verify({ board: "12x12", game: 914, inputs: "R7D6" }).result?.score);
`

func output(t *testing.T, dir, program string, args ...string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), program, args...)
	command.Dir, command.Stderr = dir, t.Output()
	printed, err := command.Output()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s", program, args, err, printed)
	}
	return string(printed)
}

func TestThePackedSDKHasCurrentTypes(t *testing.T) {
	t.Parallel()
	tsc := testkit.Must(filepath.Abs("../node_modules/typescript/bin/tsc"))(t)
	if _, err := os.Stat(tsc); err != nil && os.Getenv("CI") == "" {
		t.Skip("no TypeScript: run npm ci")
	}
	if output(t, "js", "node", "declarations.js") != string(sdk.TypeScript) {
		t.Error("the declarations are stale: run npm run declarations")
	}

	project := t.TempDir()
	for name, content := range map[string]string{"package.json": `{"type":"module"}`, "game.ts": typedGame} {
		if err := os.WriteFile(filepath.Join(project, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	output(t, project, "npm", "pack", "--offline", "--silent", testkit.Must(filepath.Abs("js"))(t))
	packed := testkit.Must(filepath.Glob(filepath.Join(project, "*.tgz")))(t)
	output(t, project, "npm", append([]string{"install", "--offline", "--silent", "--no-audit"}, packed...)...)
	output(t, project, "node", tsc, "--strict", "--skipDefaultLibCheck", "--noEmit", "game.ts")
	output(t, project, "node", tsc, "--strict", "--skipDefaultLibCheck", "--module", "nodenext", "game.ts")
	if printed := output(t, project, "node", "game.js"); printed != "4\n" {
		t.Errorf("the game printed %q, want 4", printed)
	}
}

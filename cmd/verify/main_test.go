package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// On game 914, R7D6 eats one apple and hits the wall.
const (
	good = `{"version":1,"board":"12x12","game":914,"clock":"steady","inputs":"R7D6",` +
		`"claim":{"score":4,"outcome":"wall"}}`
	inflated = `{"board":"12x12","game":914,"inputs":"R7D6","claim":{"score":99}}`
	cutShort = `{"board":"12x12","game":914,"inputs":"R7`
)

// outcome is what a user sees of one command.
type outcome struct {
	status   status
	out, err string
}

func verify(t *testing.T, stdin string, args ...string) outcome {
	t.Helper()
	var out, err strings.Builder
	s := run(t.Context(), args, streams{in: strings.NewReader(stdin), out: &out, err: &err})
	return outcome{s, out.String(), err.String()}
}

// want checks the exit status, and that each text is in the output.
func (o outcome) want(t *testing.T, s status, texts ...string) {
	t.Helper()
	if o.status != s {
		t.Errorf("exit status %d, want %d:\n%s%s", o.status, s, o.out, o.err)
	}
	for _, text := range texts {
		if !strings.Contains(o.out+o.err, text) {
			t.Errorf("the output lacks %q:\n%s%s", text, o.out, o.err)
		}
	}
}

// verdicts sums up each line of JSON as "source#index verdict code".
func (o outcome) verdicts(t *testing.T) (all []string) {
	t.Helper()
	for text := range strings.Lines(o.out) {
		var line verdictLine
		if err := json.Unmarshal([]byte(text), &line); err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		all = append(all, strings.TrimSpace(fmt.Sprintf("%s#%d %s %s",
			filepath.ToSlash(line.Source), line.Index, line.Verdict, line.Code)))
	}
	return all
}

// inFolderWith moves the test into a new folder with these files. A name that ends in / is a folder.
func inFolderWith(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range files {
		err := os.MkdirAll(filepath.Dir(name), 0o700)
		if err == nil && !strings.HasSuffix(name, "/") {
			err = os.WriteFile(name, []byte(content), 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestWrongUsage(t *testing.T) {
	for args, mentions := range map[string]string{
		"":                        "<source>",
		"--jsno a":                "--jsno",
		"--tick 3 a":              "--tick",
		"audit":                   "verify audit --help",
		"audit a b":               "unexpected argument b",
		"audit --tick=-1 a":       "whole number",
		"audit --tick 0x10 a":     "whole number",
		"leaderboard":             "<mode>",
		"receipt a b":             "--key",
		"receipt --key k a":       "<replay-file>",
		"receipt --key k - -":     "only one",
		"--\x1b[2Jclear-the-term": `\x1b[2J`,
	} {
		o := verify(t, "", strings.Fields(args)...)
		if o.want(t, invalid, mentions); o.out != "" {
			t.Errorf("%q wrote to standard output: %s", args, o.out)
		}
	}
}

func TestHelp(t *testing.T) {
	verify(t, "", "--help").want(t, allWell, "verify audit", "verify leaderboard", "verify receipt", "--json")
	verify(t, "", "audit", "-h").want(t, allWell, "--tick")
}

func TestAFileMayHaveACommandsName(t *testing.T) {
	inFolderWith(t, map[string]string{"audit": good, "receipt/a": good, "replays/a": good, "--json": good, "a,b": good})
	for _, args := range []string{
		"./audit", "-- audit", "replays", "replays audit receipt", "- audit", "-- --json", "a,b",
	} {
		verify(t, good, strings.Fields(args)...).want(t, allWell, ": verified")
	}
	verify(t, "", "audit").want(t, invalid, "write ./audit")
	verify(t, "", "--json", "audit", "audit").want(t, allWell, `"source":"audit"`, `"apples":[`)
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestALostReportIsAFailure(t *testing.T) {
	for _, replays := range []int{1, 5000} {
		var stderr strings.Builder
		s := run(t.Context(), []string{"-"},
			streams{in: strings.NewReader(strings.Repeat(good+"\n", replays)), out: fullDisk{}, err: &stderr})
		outcome{status: s, err: stderr.String()}.want(t, invalid, "writing the report: no space left")
	}
}

package sdk_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/sdk"
)

func read(t *testing.T, name string) []byte {
	t.Helper()
	return testkit.Must(os.ReadFile(name))(t)
}

func nonBlankLines(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' })
}

// Each of the guide's diffs must turn an ordinary game into the ranked one that the other tests play.
func TestTheGuideAddsALeaderboardInFifteenLines(t *testing.T) {
	t.Parallel()
	diffs := regexp.MustCompile("(?s)```diff\r?\n(.*?)```").FindAllSubmatch(read(t, "../docs/integrating.md"), -1)
	games := [][2]string{{"canvas/snake.html", "canvas/ranked.html"}, {"pygame/snake.py", "pygame/ranked.py"}}
	if len(diffs) != len(games) {
		t.Fatalf("the guide has %d diffs, want %d", len(diffs), len(games))
	}
	for i, game := range games {
		rest, added := nonBlankLines(string(read(t, "../examples/"+game[0]))), 0
		var patched []string
		for _, line := range nonBlankLines(string(diffs[i][1])) {
			mark, text := line[0], line[1:]
			if mark == '+' {
				patched, added = append(patched, text), added+1
				continue
			}
			at := slices.Index(rest, text)
			if at < 0 {
				t.Fatalf("%s has no line %q where the guide has", game[0], text)
			}
			patched, rest = append(patched, rest[:at]...), rest[at+1:]
			if mark != '-' {
				patched = append(patched, text)
			}
		}
		if !slices.Equal(append(patched, rest...), nonBlankLines(string(read(t, "../examples/"+game[1])))) {
			t.Errorf("the guide's diff does not turn %s into %s", game[0], game[1])
		}
		if added > 15 {
			t.Errorf("%s takes %d lines, want at most 15", game[1], added)
		}
	}
}

func TestTheSDKsNameOneVersion(t *testing.T) {
	t.Parallel()
	version := string(regexp.MustCompile(`"version": "(.*)"`).FindSubmatch(read(t, "js/package.json"))[1])
	if !strings.Contains(string(sdk.JavaScript), `"snakeproof-js/`+version+`"`) ||
		!strings.Contains(string(sdk.Python), `__version__ = "`+version+`"`) {
		t.Errorf("the package is %s, and an SDK labels its runs with another version", version)
	}
}

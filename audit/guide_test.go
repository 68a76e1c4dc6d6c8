package audit

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// inGuide returns the groups of each match in the developers' guide. There must be some.
func inGuide(t *testing.T, pattern string) [][]string {
	t.Helper()
	guide, err := os.ReadFile("../docs/integrating.md")
	if err != nil {
		t.Fatal(err)
	}
	matches := regexp.MustCompile(pattern).FindAllStringSubmatch(strings.ReplaceAll(string(guide), "\r", ""), -1)
	if len(matches) == 0 {
		t.Fatalf("the guide has nothing like %s", pattern)
	}
	return matches
}

func opening(t *testing.T, board, game string) *engine.Game {
	t.Helper()
	r, _, err := replay.Parse(fmt.Appendf(nil, `{"board":%q,"game":%s,"inputs":"R1"}`, board, game))
	if err != nil {
		t.Fatal(err)
	}
	g, err := engine.New(r.Board, r.Game)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestTheGuidesValues(t *testing.T) {
	for _, row := range inGuide(t, `(?m)^\| (\d+x\d+) \| (\(.*\)) \|$`) {
		if got := fmt.Sprint(slices.Collect(opening(t, row[1], "1").Body())); got != "["+row[2]+"]" {
			t.Errorf("%s: the snake is %s", row[0], got)
		}
	}
	for _, row := range inGuide(t, "(?m)^\\| `((?:mix|draw)\\(.*\\))` \\| (.*) \\|$") {
		var x, eaten, value uint32
		if _, err := fmt.Sscanf(row[1], "mix(%d)", &x); err == nil {
			value = mix(x)
		} else if _, err := fmt.Sscanf(row[1], "draw(%d, %d)", &x, &eaten); err == nil {
			value = draw(x, eaten)
		}
		if got := fmt.Sprintf("0x%08X | %d", value, value); got != row[2] {
			t.Errorf("%s: the value is %s", row[0], got)
		}
	}
	for _, row := range inGuide(t, `(?m)^\| (\d+x\d+) \| (\d+) \| (.*) \|$`) {
		g := opening(t, row[1], row[2])
		apple, _ := g.Apple()
		if got := fmt.Sprintf("%d | %d | %s", g.Free(), indexByRules(g), apple); got != row[3] {
			t.Errorf("%s: the values are %s", row[0], got)
		}
	}
}

func TestTheGuidesReplays(t *testing.T) {
	for _, block := range inGuide(t, "(?s)```json\n(.*?)```") {
		r, warnings, err := replay.Parse([]byte(block[1]))
		if err != nil {
			t.Fatal(err)
		}
		a := Of(r)
		if a.Verdict != replay.Verified || warnings != nil || a.Warnings != nil ||
			len(r.AppleCells) != len(a.Apples)+1 {
			t.Errorf("%s is %s: %s %q %q", block[1], a.Verdict, a.Detail, warnings, a.Warnings)
		}
	}
}

func TestTheGuideHasEveryCause(t *testing.T) {
	var listed, tried []string
	for _, row := range inGuide(t, "(?m)^\\| `([a-z_]+)` \\|.*\\| \\d \\|$") {
		listed = append(listed, row[1])
	}
	for _, s := range knownBugs {
		if s.cause != unnamed {
			tried = append(tried, string(s.cause))
		}
	}
	slices.Sort(listed)
	if slices.Sort(tried); !slices.Equal(listed, tried) {
		t.Errorf("the guide lists %q, and the audit tries %q", listed, tried)
	}
}

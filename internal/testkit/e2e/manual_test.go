//go:build linux

package e2e

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/internal/testkit"
)

// captures maps the first group of each match of pattern to its second.
func captures(pattern, text string) map[string]string {
	found := map[string]string{}
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found[match[1]] = match[2]
	}
	return found
}

func TestManualHasEveryFlagWithItsDefault(t *testing.T) {
	t.Parallel()
	_, help := newService(t).run("--help")
	manual := string(testkit.Must(os.ReadFile("../../../docs/operations.md"))(t))
	flags := captures(`(?m)^  (--[a-z-]+)=?(\S*)`, help)
	rows := captures("(?m)^\\| `(--[a-z-]+)` \\| ([^|]+) \\|", manual)

	got, want := slices.Sorted(maps.Keys(rows)), slices.Sorted(maps.Keys(flags))
	if len(want) == 0 || !slices.Equal(got, want) {
		t.Fatalf("the manual has the flags\n%v\nbut api has\n%v", got, want)
	}
	for flag, shown := range flags {
		shown = strings.Trim(strings.TrimSuffix(shown, ",..."), `"`)
		placeholder := strings.Trim(shown, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == ""
		if !placeholder && rows[flag] != "`"+shown+"`" {
			t.Errorf("the manual gives %s the default %s, but it is %s", flag, rows[flag], shown)
		}
	}
}

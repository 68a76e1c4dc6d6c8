package names

import (
	"strconv"
	"strings"
	"testing"
)

func TestALineBlocksItsWordHoweverItIsWrapped(t *testing.T) {
	for _, line := range []string{`parsnip*`, `"parsnip*"`, `'parsnip*',`, `“parsnip*”`, `;parsnip*;;`, `- *snips`} {
		patterns, err := ParsePatterns([]string{`"# roots, mostly"`, ",,", line})
		if err != nil || len(patterns) != 1 || !NewBlocklist(patterns).Blocks("parsnips") {
			t.Errorf("%s gives %q, %v, and must block parsnips", line, patterns, err)
		}
	}
	phrases := []string{"king cobra", "sh!t", "a$$", "o'brien", "x-ray", "2 fast", "f*ck"}
	if patterns, err := ParsePatterns(phrases); len(patterns) != len(phrases) {
		t.Errorf("got %q, %v, want %q", patterns, err, phrases)
	}
}

func TestALineThatWouldNotBlockItsWordIsNamed(t *testing.T) {
	for _, line := range []string{
		"turnip,mild", "turnip;2", "turnip\tmild", `"turnip" "swede"`, "turnip|swede", "萝卜，白菜", "turnip # mild",
		"turnip (mild)", "turnip - mild", "turnip: mild", "1. turnip", `\bturnip\b`, "*", "---",
	} {
		_, err := ParsePatterns([]string{"asp", line})
		if err == nil || !strings.Contains(err.Error(), strconv.Quote(line)) {
			t.Errorf("%q: got %v, want an error that names the line", line, err)
		}
	}
}

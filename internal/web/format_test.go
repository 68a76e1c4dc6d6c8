package web

import (
	"fmt"
	"strings"
	"testing"
)

func TestScriptsAndTemplatesGiveTheSameReasons(t *testing.T) {
	script, err := staticFiles.ReadFile("static/js/words.js")
	if err != nil {
		t.Fatal(err)
	}
	for code, words := range notRefereed {
		if line := fmt.Sprintf("%s: %q,", code, words); !strings.Contains(string(script), line) {
			t.Errorf("words.js lacks %s", line)
		}
	}
}

package main

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestTheShippedExamples(t *testing.T) {
	t.Chdir("../..")
	verify(t, "", "--json", "examples/run.json").want(t, allWell,
		`"score":114,"length":15,"apples":12,"ticks":78,"last_apple_tick":75,"outcome":"self"}}`)
	verify(t, "", "audit", "--json", "examples/run.json").want(t, allWell, `"flags":[]`)
	verify(t, "", "audit", "--json", "examples/rejected.json").want(t, differs, `"divergence":{"tick":31,`,
		`"likely_cause":"press_overwritten"`)
}

// The manual's sessions that use the examples must print what it shows. A line "..." stands for any lines.
func TestTheManualsSessions(t *testing.T) {
	t.Chdir("../..")
	manual, err := os.ReadFile("docs/auditing.md")
	if err != nil {
		t.Fatal(err)
	}
	sessions := regexp.MustCompile("(?m)^\\$ verify (.*examples/.*)\n([^$]*?)^```$").
		FindAllStringSubmatch(strings.ReplaceAll(string(manual), "\r", ""), -1)
	if len(sessions) == 0 {
		t.Fatal("found no session")
	}
	for _, session := range sessions {
		shown := "^" + strings.ReplaceAll(regexp.QuoteMeta(session[2]), `\.\.\.`+"\n", "(?s:.*)") + "$"
		if got := verify(t, "", strings.Fields(session[1])...).out; !regexp.MustCompile(shown).MatchString(got) {
			t.Errorf("verify %s prints:\n%s\nand the manual shows:\n%s", session[1], got, session[2])
		}
	}
}

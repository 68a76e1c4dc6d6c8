package main

import (
	"testing"

	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
)

func TestCompareFindsTheFork(t *testing.T) {
	// On game 914 the head opens at (4,6), and the first apple is at (11,7).
	on914 := func(inputs string) string { return `{"board":12,"game":914,"inputs":"` + inputs + `"}` }
	inFolderWith(t, map[string]string{"a": good, "two": good + "\n" + good})
	for other, want := range map[string]string{
		on914("R7RLD6"): "the first 13 ticks, and the whole way to 1 apple (A ate 1, and B 1)\nFork:   none, since the paths",
		on914("R7D1L2"): "1 apple (A ate 1, and B 1)\nFork:   on tick 9, from (11,7), A goes down and B goes left",
		on914("D1R7"):   "0 apples (A ate 1, and B 1)\nFork:   on tick 1, from (4,6), A goes right and B goes down",
		on914("R3"):     "the shorter run stops after tick 3",

		`{"board":12,"game":915,"inputs":"R3"}`:                       "different deals: B's game is 915, not 914",
		`{"board":12,"game":914,"inputs":"R3","rules":{"wrap":true}}`: "different deals: B's wrap is true, not false",
	} {
		verify(t, other, "compare", "a", "-").want(t, allWell, want, "First:  unknown")
	}
	verify(t, inflated, "compare", "--json", "a", "-").want(t, differs, `"shared":{"ticks":13,"legs":1,"fork":null}`)
	verify(t, "// mine\n"+good, "compare", "a", "-").want(t, invalid, "-: malformed: line 1")
	verify(t, "", "compare", "a", "two").want(t, invalid, "two: it holds several replays")
}

func TestARunsIDStandsForItsURLUnlessAFileHasThatName(t *testing.T) {
	s := apitest.Start(t)
	early, late := enter(t, s, "adder", 6), enter(t, s, "mamba", 8)
	verify(t, "", "compare", "--server", s.URL, late.ID, early.ID).want(t, allWell,
		"submitted by mamba", "First:  B (adder), by ", "the whole way to 3 apples (A ate 5, and B 3)")
	inFolderWith(t, map[string]string{early.ID: good})
	verify(t, "", "--server", s.URL, early.ID, late.ID).want(t, allWell,
		early.ID+": verified: score 4,", late.ID+": verified: score 30,")
}

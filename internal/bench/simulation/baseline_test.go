package main

import "testing"

// The ratios mean something only if both engines play the same games to the end.
func TestBothEnginesAreCheckedAgainstTheSameGames(t *testing.T) {
	games, err := playBatch(spiral, 2)
	if err != nil {
		t.Fatal(err)
	}
	for name, run := range map[string]func() error{"ours": games.runOurs, "the baseline": games.runBaseline} {
		if err := run(); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		games[1].setup.Game++
		if err := run(); err == nil {
			t.Errorf("%s passed with another game's apples", name)
		}
		games[1].setup.Game--
	}
}

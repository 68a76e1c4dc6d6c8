package main

import "testing"

// The ratios mean something only if both engines play the same games to the end.
func TestBothEnginesAreCheckedAgainstTheSameGames(t *testing.T) {
	t.Run("version 1", func(t *testing.T) { checkBothEngines(t, agent("zig-zag")) })
	t.Run("version 2", func(t *testing.T) { checkBothEngines(t, spiralling(everyRule())) })
}

func checkBothEngines(t *testing.T, play player) {
	games, err := playBatch(play, 2)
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

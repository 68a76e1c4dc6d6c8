package reconcile

import (
	"slices"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/store/runs"
)

func TestARecountIsBoundedInPlayersAndInRuns(t *testing.T) {
	small, large := engine.Board{Width: 12, Height: 12}, engine.Board{Width: 30, Height: 30}
	wrong := slices.Concat(
		slices.Repeat([]runs.StatsFault{{Board: small, Runs: 3}}, faultsPerFix+2),
		slices.Repeat([]runs.StatsFault{{Board: large, Runs: 2000}}, 3),
		slices.Repeat([]runs.StatsFault{{Board: large, Runs: 100_000}}, 2))
	var sizes []int
	for len(wrong) > 0 {
		_, players := nextRecount(wrong)
		sizes, wrong = append(sizes, len(players)), wrong[len(players):]
	}
	if want := []int{faultsPerFix, 2, 2, 1, 1, 1}; !slices.Equal(sizes, want) {
		t.Errorf("the recounts have %v players, want %v", sizes, want)
	}
}

package reconcile

import (
	"slices"
	"testing"

	"github.com/snakeproof/snakeproof/internal/store/runs"
)

func TestARecountIsBoundedInPlayersAndInRuns(t *testing.T) {
	const small, large = 1212, 3030
	wrong := slices.Concat(
		slices.Repeat([]runs.StatsFault{{Season: small, Runs: 3}}, faultsPerFix+2),
		slices.Repeat([]runs.StatsFault{{Season: large, Runs: 2000}}, 3),
		slices.Repeat([]runs.StatsFault{{Season: large, Runs: 100_000}}, 2))
	var sizes []int
	for len(wrong) > 0 {
		_, players := nextRecount(wrong)
		sizes, wrong = append(sizes, len(players)), wrong[len(players):]
	}
	if want := []int{faultsPerFix, 2, 2, 1, 1, 1}; !slices.Equal(sizes, want) {
		t.Errorf("the recounts have %v players, want %v", sizes, want)
	}
}

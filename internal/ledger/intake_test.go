package ledger

import (
	"slices"
	"testing"

	"github.com/snakeproof/snakeproof/internal/evidence"
)

func TestABatchHoldsNoTwoSubmissionsThatBearOnEachOther(t *testing.T) {
	of := func(player byte, game uint32, stretches ...int64) *submission {
		return &submission{tokenHash: [32]byte{player}, Attempt: &Attempt{
			game: game, stretches: column(stretches, func(hash int64) evidence.Stretch { return evidence.Stretch{Hash: hash} }),
		}}
	}
	gone := make(chan struct{})
	close(gone)
	all := []*submission{of(1, 1, 10), of(1, 2), of(1, 1), of(2, 1, 10, 11), of(3, 1, 11), of(4, 1), of(5, 1), of(6, 1), of(7, 1)}
	all[5].abandoned = gone
	all[7].canonical = make([]byte, maxBatchBytes)

	var got [][]int
	for waiting := all; len(waiting) > 0; {
		var batch []*submission
		batch, waiting = nextBatch(waiting)
		got = append(got, column(batch, func(s *submission) int { return slices.Index(all, s) }))
	}
	if want := [][]int{{0, 1, 6, 7}, {2, 3, 8}, {4}}; !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %v, want %v", got, want)
	}
}

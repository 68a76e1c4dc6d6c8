package httpapi_test

import (
	"slices"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func TestScoresAreABoundedSampleThatSpansAPlayersRuns(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")
	sample := func() []string {
		return Each(Try(s.Client.Scores(t.Context(), adder.ID)).Must(t), func(s client.Score) string { return s.RunID })
	}
	Equal(t, "a newcomer's scores", len(sample()), 0)

	var all []string
	play := func(runs, apples int) {
		for range runs {
			all = append(all, s.Submit(adder, Plan{Game: uint32(len(all) + 1), Apples: apples}.Play()).ID)
		}
	}
	play(4, 1)
	s.Reject(adder, Overclaimed(Eat(2)))
	s.Entrant("boa", Eat(2))
	Equal(t, "the scores of a few runs", sample(), all)

	play(1, 3) // The best lies between two of the sampled points.
	play(250, 1)
	got := sample()
	Equal(t, "the first run and the best", []string{got[0], got[4]}, []string{all[0], all[4]})
	Equal(t, "the latest runs", got[len(got)-100:], all[len(all)-100:])
	if len(got) < 190 || len(got) > 201 || !slices.IsSortedFunc(got, func(a, b string) int {
		return slices.Index(all, a) - slices.Index(all, b)
	}) {
		t.Errorf("got %d of %d runs, want about 200 in order", len(got), len(all))
	}
}

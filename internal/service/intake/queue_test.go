package intake

import (
	"context"
	"slices"
	"testing"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

func from(player int64, game uint32) *Submission {
	s := &Submission{abandoned: context.Background().Err}
	s.record.Player.Seq, s.record.Game = player, game
	return s
}

// batches queues all the submissions at once, and returns their places in each batch.
func batches(t *testing.T, all []*Submission) (places [][]int) {
	t.Helper()
	q := &queue{start: func(func()) {}}
	for _, s := range all {
		if err := q.add(s); err != nil {
			t.Fatal(err)
		}
	}
	for batch := q.next(); len(batch) > 0; batch = q.next() {
		places = append(places, xslices.Map(batch, func(s *Submission) int { return slices.Index(all, s) }))
	}
	if len(q.byPlayer) > 0 || q.draining {
		t.Errorf("the empty queue still counts %v", q.byPlayer)
	}
	return places
}

func TestABatchHasOneRunOfAPlayerOnAGame(t *testing.T) {
	all := []*Submission{from(1, 1), from(1, 2), from(1, 1), from(2, 1), from(3, 1), from(1, 1)}
	all[4].abandoned = func() error { return context.Canceled }
	if got, want := batches(t, all), [][]int{{0, 3, 1}, {2}, {5}}; !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAPlayersBacklogDelaysNoOneElse(t *testing.T) {
	for name, game := range map[string]func(int) uint32{
		"one game":   func(int) uint32 { return 1 },
		"many games": func(i int) uint32 { return uint32(i) },
	} {
		var all []*Submission
		for i := range 590 {
			all = append(all, from(1, game(i)))
		}
		if first := batches(t, append(all, from(2, 1)))[0]; !slices.Contains(first, 590) || len(first) > maxBatch {
			t.Errorf("%s: the first batch is %v", name, first)
		}
	}
}

func TestABatchIsBoundedInBytes(t *testing.T) {
	all := []*Submission{from(1, 1), from(2, 1)}
	all[0].record.Packed = make([]byte, maxBatchBytes)
	if got := batches(t, all); len(got) != 2 {
		t.Errorf("got %v", got)
	}
}

func TestAPlayerWhoFillsTheirShareOfTheQueueIsRefusedAlone(t *testing.T) {
	q := &queue{start: func(func()) {}}
	for range maxWaitingForPlayer {
		if err := q.add(from(1, 1)); err != nil {
			t.Fatal(err)
		}
	}
	if own, other := q.add(from(1, 1)), q.add(from(2, 1)); model.CodeOf(own) != model.RateLimited || other != nil {
		t.Errorf("got %v and %v", own, other)
	}
}

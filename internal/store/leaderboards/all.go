package leaderboards

import (
	"context"
	"iter"
	"slices"

	"github.com/snakeproof/snakeproof/internal/model/paging"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

// rankedRun is the least that fixes an entry, so that a leaderboard of millions fits in memory.
type rankedRun struct {
	run  int64
	rank int
}

const rankedRunBytes = 16

// All gives every entry, in at least one part, and holds no connection between parts. The entries and their ranks are
// those of one snapshot. Their details are read part by part, so a run that is erased meanwhile is left out.
//
// admit is first told how much memory the snapshot takes, and may refuse it.
func (v View) All(ctx context.Context, db *store.DB, admit func(bytes int) error) iter.Seq2[[]Listed, error] {
	return func(yield func([]Listed, error) bool) {
		if v.Players != nil {
			listing, err := store.Read(ctx, db.Reads, v.Read)
			yield(listing.Entries, err)
			return
		}
		all, err := store.Read(ctx, db.Reads, func(tx *store.Tx) ([]rankedRun, error) { return v.ranking(tx, admit) })
		if err != nil || len(all) == 0 {
			yield(nil, err)
			return
		}
		for part := range slices.Chunk(all, paging.MaxLimit) {
			ranked := xslices.Map(part, func(r rankedRun) (e Ranked) {
				e.Run, e.Rank = r.run, r.rank
				return e
			})
			listed, err := store.Read(ctx, db.Reads, func(tx *store.Tx) ([]Listed, error) { return describe(tx, ranked) })
			if !yield(listed, err) || err != nil {
				return
			}
		}
	}
}

func (v View) ranking(tx *store.Tx, admit func(bytes int) error) (all []rankedRun, err error) {
	const perQuery = 20_000
	for at := (&Position{}); at != nil; {
		page, err := From(tx, v.leaderboard(), *at, perQuery)
		if err != nil {
			return nil, err
		}
		if all == nil {
			if err := admit(page.Total * rankedRunBytes); err != nil {
				return nil, err
			}
			all = make([]rankedRun, 0, page.Total)
		}
		for _, e := range page.Entries {
			all = append(all, rankedRun{e.Run, e.Rank})
		}
		at = page.Next
	}
	return all, nil
}

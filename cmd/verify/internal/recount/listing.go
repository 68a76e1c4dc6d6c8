package recount

import (
	"context"
	"errors"
	"math"

	"github.com/snakeproof/snakeproof/client"
)

const pageSize = 1000

// everything, as a count of entries, stands for all of them and the total.
const everything = math.MaxInt

// listing is a leaderboard as the service lists it, page after page.
type listing struct {
	entries []client.Entry
	total   int
	// firstPage is how many entries came with total in one answer, and so at one instant.
	firstPage int
}

func (s Scope) list(ctx context.Context) (listing, error) {
	var l listing
	for query := s.Query; ; {
		page, err := s.service.Leaderboard(ctx, s.Board, query)
		if err != nil {
			return listing{}, err
		}
		if query.Cursor == "" {
			l.total, l.firstPage = page.Total, len(page.Entries)
		}
		l.entries = append(l.entries, page.Entries...)
		if page.NextCursor == "" {
			return l, nil
		}
		if len(page.Entries) == 0 || len(l.entries) > 2*l.total+10*pageSize {
			return listing{}, errors.New("the leaderboard's pages do not come to an end")
		}
		query.Cursor = page.NextCursor
	}
}

// unchangedSince counts the entries from the top that are the same as in an earlier listing.
func (l listing) unchangedSince(earlier listing) int {
	n := 0
	for n < len(l.entries) && n < len(earlier.entries) && sameEntry(l.entries[n], earlier.entries[n]) {
		n++
	}
	if n == len(l.entries) && n == len(earlier.entries) && l.total == earlier.total {
		return everything
	}
	return n
}

// sameEntry leaves out names and flags, which can change while a run keeps its place.
func sameEntry(a, b client.Entry) bool {
	return a.Rank == b.Rank && a.RunID == b.RunID && a.Score == b.Score && a.LastAppleTick == b.LastAppleTick
}

// upTo is what a suspicion about the place of entry i depends on.
func (l listing) upTo(i int) int {
	if i < l.firstPage {
		return 0
	}
	return i + 1
}

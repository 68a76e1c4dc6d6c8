package standings

import (
	"context"
	"slices"

	"github.com/jackc/pgx/v5"
)

// Page is a part of a leaderboard, in order.
type Page struct {
	Total   int
	Entries []Ranked
	// Prev and Next are the positions to read [Before] and [From], or nil at that end.
	Prev, Next *Position
}

// From returns up to limit entries, starting at a position. The zero position is the top.
func From(ctx context.Context, tx pgx.Tx, leaderboard Leaderboard, at Position, limit int) (Page, error) {
	return span(ctx, tx, leaderboard, at, 0, limit)
}

// Before returns up to limit entries that end just before a position.
func Before(ctx context.Context, tx pgx.Tx, leaderboard Leaderboard, at Position, limit int) (Page, error) {
	return span(ctx, tx, leaderboard, at, limit, 0)
}

// Around returns a seat's entry with up to n on each side, or an empty page if the seat is empty.
func Around(ctx context.Context, tx pgx.Tx, seat Seat, n int) (Page, error) {
	held, err := entriesIn(ctx, tx, []Seat{seat})
	if err != nil || len(held) == 0 {
		return Page{}, err
	}
	return span(ctx, tx, seat.Leaderboard, held[0].Position, n, n+1)
}

// Among returns the entries of some distinct players, with their ranks on the whole leaderboard.
func Among(ctx context.Context, tx pgx.Tx, leaderboard Leaderboard, players []int64) (Page, error) {
	seats := make([]Seat, len(players))
	for i, player := range players {
		seats[i] = Seat{player, leaderboard}
	}
	entries, err := entriesIn(ctx, tx, seats)
	if err != nil {
		return Page{}, err
	}
	wanted := Wanted{leaderboard: keysOf(entries)[leaderboard]}
	loaded, err := loadTallies(ctx, tx, wanted)
	if err != nil {
		return Page{}, err
	}
	sortEntries(entries)
	page := Page{Total: loaded[leaderboard].root.total()}
	for _, entry := range entries {
		page.Entries = append(page.Entries, Ranked{entry, loaded[leaderboard].rank(entry.Key)})
	}
	return page, nil
}

// Find returns the entries in the given seats, with their ranks. An empty seat is left out.
func Find(ctx context.Context, tx pgx.Tx, seats []Seat) (map[Seat]Ranked, error) {
	entries, err := entriesIn(ctx, tx, seats)
	if err != nil {
		return nil, err
	}
	loaded, err := loadTallies(ctx, tx, keysOf(entries))
	if err != nil {
		return nil, err
	}
	return loaded.rankEach(entries), nil
}

// span returns up to before entries that precede a position, and up to after from it on.
func span(ctx context.Context, tx pgx.Tx, leaderboard Leaderboard, at Position, before, after int) (Page, error) {
	// One more on each side shows whether the leaderboard goes on.
	entries, err := queryEntries(ctx, tx, `
		(SELECT player, leaderboard, sort_key, run FROM entries
		WHERE leaderboard = $1 AND (sort_key, run) < ($2, $3) ORDER BY sort_key DESC, run DESC LIMIT $4)
		UNION ALL
		(SELECT player, leaderboard, sort_key, run FROM entries
		WHERE leaderboard = $1 AND (sort_key, run) >= ($2, $3) ORDER BY sort_key, run LIMIT $5)`,
		int64(leaderboard), int64(at.Key), at.Run, before+1, after+1)
	if err != nil {
		return Page{}, err
	}
	sortEntries(entries)
	pivot, _ := slices.BinarySearchFunc(entries, at, Entry.Compare)
	first, end := max(0, pivot-before), min(len(entries), pivot+after)

	var page Page
	start, stop := at, at
	if first < end {
		// Stopping just after the last entry, not at the next one, keeps what later arrives between them.
		start, stop = entries[first].Position, Position{entries[end-1].Key, entries[end-1].Run + 1}
	}
	if first > 0 {
		page.Prev = &start
	}
	if end < len(entries) {
		page.Next = &stop
	}
	page.Entries, page.Total, err = rankNeighbours(ctx, tx, leaderboard, entries[first:end])
	return page, err
}

// rankNeighbours ranks entries that follow one another. They may start inside a tie, so the first
// two distinct keys are looked up; the other ranks follow by counting.
func rankNeighbours(ctx context.Context, tx pgx.Tx, leaderboard Leaderboard, entries []Entry) (ranked []Ranked, total int, err error) {
	keys := slices.Compact(keysOf(entries)[leaderboard])
	loaded, err := loadTallies(ctx, tx, Wanted{leaderboard: keys[:min(2, len(keys))]})
	if err != nil {
		return nil, 0, err
	}
	t := loaded[leaderboard]
	ranked = make([]Ranked, len(entries))
	var rank, tieStart int
	for i, entry := range entries {
		if i == 0 || entry.Key != entries[i-1].Key {
			if tieStart == 0 {
				rank = t.rank(entry.Key)
			} else {
				rank += i - tieStart
			}
			tieStart = i
		}
		ranked[i] = Ranked{entry, rank}
	}
	return ranked, t.root.total(), nil
}

func sortEntries(entries []Entry) {
	slices.SortFunc(entries, func(a, b Entry) int { return a.Compare(b.Position) })
}

func keysOf(lists ...[]Entry) Wanted {
	wanted := Wanted{}
	for _, entries := range lists {
		for _, entry := range entries {
			wanted.Add(entry.Leaderboard, entry.Key)
		}
	}
	return wanted
}

func (ts tallies) rankEach(entries []Entry) map[Seat]Ranked {
	ranked := make(map[Seat]Ranked, len(entries))
	for _, entry := range entries {
		ranked[entry.Seat] = Ranked{entry, ts[entry.Leaderboard].rank(entry.Key)}
	}
	return ranked
}

package leaderboards

import (
	"slices"

	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

// Page is a part of a leaderboard, in order.
type Page struct {
	Total   int
	Entries []Ranked
	// Prev and Next are the positions to read [Before] and [From], or nil at that end.
	Prev, Next *Position
}

// From returns up to limit entries, starting at a position. The zero position is the top.
func From(tx *store.Tx, leaderboard Leaderboard, at Position, limit int) (Page, error) {
	return span(tx, leaderboard, at, 0, limit)
}

// Before returns up to limit entries that end just before a position.
func Before(tx *store.Tx, leaderboard Leaderboard, at Position, limit int) (Page, error) {
	return span(tx, leaderboard, at, limit, 0)
}

// Around returns a slot's entry with up to n on each side, or an empty page if the slot is empty.
func Around(tx *store.Tx, slot Slot, n int) (Page, error) {
	held, err := In(tx, []Slot{slot})
	if err != nil || len(held) == 0 {
		return Page{}, err
	}
	return span(tx, slot.Leaderboard, held[0].Position, n, n+1)
}

// Among returns the entries of some distinct players, with their ranks on the whole leaderboard.
func Among(tx *store.Tx, leaderboard Leaderboard, players []int64) (Page, error) {
	slots := make([]Slot, len(players))
	for i, player := range players {
		slots[i] = Slot{player, leaderboard}
	}
	loaded := tallies{}
	loaded.queueRoots(tx, []int64{int64(leaderboard)})
	entries, err := In(tx, slots)
	if err == nil {
		err = loaded.load(tx, keysOf(entries))
	}
	if err != nil {
		return Page{}, err
	}
	slices.SortFunc(entries, func(a, b Entry) int { return a.Compare(b.Position) })
	t := loaded[leaderboard]
	ranked := xslices.Map(entries, func(e Entry) Ranked { return Ranked{e, t.rank(e.Key)} })
	return Page{Total: t.root.total(), Entries: ranked}, nil
}

// Find returns the entries in the given slots, with their ranks. An empty slot is left out. It needs neither a
// snapshot nor a lock.
func Find(tx *store.Tx, slots []Slot) (map[Slot]Ranked, error) {
	entries, err := In(tx, slots)
	if err != nil {
		return nil, err
	}
	rank, err := Ranks(tx, keysOf(entries))
	if err != nil {
		return nil, err
	}
	ranked := make(map[Slot]Ranked, len(entries))
	for _, entry := range entries {
		ranked[entry.Slot] = Ranked{entry, rank(entry.Leaderboard, entry.Key)}
	}
	return ranked, nil
}

// span returns up to before entries that precede a position, and up to after from it on.
func span(tx *store.Tx, leaderboard Leaderboard, at Position, before, after int) (Page, error) {
	loaded := tallies{}
	loaded.queueRoots(tx, []int64{int64(leaderboard)})
	// One more on each side shows whether the leaderboard goes on.
	entries, err := store.Rows(tx, entryFields, `
		(SELECT player, leaderboard, sort_key, run FROM entries
		WHERE leaderboard = $1 AND (sort_key, run) < ($2, $3) ORDER BY sort_key DESC, run DESC LIMIT $4)
		UNION ALL
		(SELECT player, leaderboard, sort_key, run FROM entries
		WHERE leaderboard = $1 AND (sort_key, run) >= ($2, $3) ORDER BY sort_key, run LIMIT $5)`,
		int64(leaderboard), int64(at.Key), at.Run, before+1, after+1)
	if err != nil {
		return Page{}, err
	}
	slices.SortFunc(entries, func(a, b Entry) int { return a.Compare(b.Position) })
	pivot, _ := slices.BinarySearchFunc(entries, at, Entry.Compare)
	first, end := max(0, pivot-before), min(len(entries), pivot+after)

	page := Page{Total: loaded[leaderboard].root.total()}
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
	page.Entries, err = loaded.rankNeighbours(tx, entries[first:end], first == 0)
	return page, err
}

// rankNeighbours ranks entries that follow one another. Below the top they may start inside a tie,
// so the first two distinct keys are looked up. The other ranks follow by counting.
func (ts tallies) rankNeighbours(tx *store.Tx, entries []Entry, atTop bool) ([]Ranked, error) {
	if len(entries) == 0 {
		return nil, nil
	}
	// The first entry has firstRank, and a later entry i that starts a tie has offset+i.
	firstRank, offset := 1, 1
	if !atTop {
		leaderboard, firstKey := entries[0].Leaderboard, entries[0].Key
		second := max(0, slices.IndexFunc(entries, func(e Entry) bool { return e.Key != firstKey }))
		if err := ts.load(tx, Wanted{leaderboard: {firstKey, entries[second].Key}}); err != nil {
			return nil, err
		}
		firstRank, offset = ts[leaderboard].rank(firstKey), ts[leaderboard].rank(entries[second].Key)-second
	}
	ranked, rank := make([]Ranked, len(entries)), firstRank
	for i, entry := range entries {
		if i > 0 && entry.Key != entries[i-1].Key {
			rank = offset + i
		}
		ranked[i] = Ranked{entry, rank}
	}
	return ranked, nil
}

func keysOf(entries []Entry) Wanted {
	wanted := Wanted{}
	for _, entry := range entries {
		wanted.Add(entry.Leaderboard, entry.Key)
	}
	return wanted
}

// Package standings keeps each player's best run on every leaderboard, and the counts that give
// exact ranks without counting rows.
//
// Everything happens inside the caller's transaction. Writers must exclude one another, and a
// reader needs one snapshot for all its queries.
package standings

import (
	"cmp"
	"fmt"

	"github.com/snakeproof/snakeproof/engine"
)

// SortKey orders results: the lower key is the better result, and equal keys share a rank.
type SortKey int64

// KeyOf returns a result's key. Score follows from length, so length stands in for it.
func KeyOf(length, lastAppleTick int) SortKey {
	const (
		maxLength = 64 * 64
		tickBits  = 24 // a replay has at most 10,000,000 ticks
	)
	return SortKey(maxLength-length)<<tickBits | SortKey(lastAppleTick)
}

// Leaderboard identifies a leaderboard by decimal digits, so that it can be read in SQL: width (2),
// height (2), bot division (1), live only (1) and the [Window] (11). So 12120010020261225 is 12x12, the
// human division, all runs, on 25 December 2026. These numbers are stored and must never change.
type Leaderboard int64

// Of returns the leaderboard of a board, a division and a window, with all runs or only live ones.
func Of(board engine.Board, bots, live bool, window Window) Leaderboard {
	prefix := int64(board.Width*100+board.Height) * 100
	if bots {
		prefix += 10
	}
	if live {
		prefix++
	}
	return Leaderboard(prefix*10*int64(kindUnit) + int64(window))
}

// Window returns the leaderboard's window.
func (l Leaderboard) Window() Window { return Window(l) % (10 * kindUnit) }

// String writes a leaderboard as the end of its address in the API.
func (l Leaderboard) String() string {
	prefix, window := int64(l)/int64(10*kindUnit), l.Window()
	division := [...]string{"human", "bot"}[prefix/10&1]
	return fmt.Sprintf("%dx%d?division=%s&live=%t&%s=%v", prefix/10000, prefix/100%100, division, prefix%10 == 1, window.parameter(), window)
}

// Seat is a player's place on a leaderboard. It holds at most one entry.
type Seat struct {
	Player      int64
	Leaderboard Leaderboard
}

// Position is a place in a leaderboard's order. Runs are numbered in the order of their acceptance.
type Position struct {
	Key SortKey
	Run int64
}

// Compare orders positions as a leaderboard lists them.
func (p Position) Compare(other Position) int {
	return cmp.Or(cmp.Compare(p.Key, other.Key), cmp.Compare(p.Run, other.Run))
}

// Entry is a run in a seat.
type Entry struct {
	Seat
	Position
}

// Ranked is an entry with its rank.
type Ranked struct {
	Entry
	Rank int
}

// Best returns the best of the given entries for each seat.
func Best(entries []Entry) map[Seat]Position {
	best := make(map[Seat]Position, len(entries))
	for _, entry := range entries {
		if held, ok := best[entry.Seat]; !ok || entry.Compare(held) < 0 {
			best[entry.Seat] = entry.Position
		}
	}
	return best
}

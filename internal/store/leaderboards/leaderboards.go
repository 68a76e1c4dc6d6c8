package leaderboards

import (
	"cmp"
	"fmt"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/model"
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
// height (2), bot division (1), the [Tier] (1) and the [Scope] (11). So 12120010020261225 is 12x12, the
// human division, all runs, on 25 December 2026. These numbers are stored and must never change.
type Leaderboard int64

// Tier says how much a leaderboard asks of the way in which its runs were played.
type Tier int64

// The tiers.
const (
	AllRuns Tier = iota
	LiveRuns
	RefereedRuns
)

// Of returns the leaderboard of a board, a division, a tier and a scope.
func Of(board engine.Board, division model.Division, tier Tier, scope Scope) Leaderboard {
	prefix := int64(board.Width*100+board.Height)*100 + int64(tier)
	if division == model.Bot {
		prefix += 10
	}
	return Leaderboard(prefix*10*int64(kindUnit) + int64(scope))
}

// Main returns a board's all-time leaderboard of all runs in a division.
func Main(board engine.Board, division model.Division) Leaderboard {
	return Of(board, division, AllRuns, AllTime)
}

// Board returns the leaderboard's board.
func (l Leaderboard) Board() engine.Board {
	size := int(int64(l) / int64(1000*kindUnit))
	return engine.Board{Width: size / 100, Height: size % 100}
}

// Division returns the leaderboard's division.
func (l Leaderboard) Division() model.Division {
	return [...]model.Division{model.Human, model.Bot}[int64(l)/int64(100*kindUnit)&1]
}

// Scope returns the leaderboard's scope.
func (l Leaderboard) Scope() Scope { return Scope(l) % (10 * kindUnit) }

// String writes a leaderboard as the end of its address in the API.
func (l Leaderboard) String() string {
	prefix, scope := int64(l)/int64(10*kindUnit), l.Scope()
	tier := [...]string{AllRuns: "&live=false", LiveRuns: "&live=true", RefereedRuns: "&refereed=true"}[prefix%10]
	return fmt.Sprintf("%v?division=%s%s&%s=%v", l.Board(), l.Division(), tier, scope.parameter(), scope)
}

// Slot is a player's place on a leaderboard. It holds at most one entry.
type Slot struct {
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

// Entry is a run in a slot.
type Entry struct {
	Slot
	Position
}

// Ranked is an entry with its rank.
type Ranked struct {
	Entry
	Rank int
}

// Best returns the best of the given entries for each slot.
func Best(entries []Entry) map[Slot]Position {
	best := make(map[Slot]Position, len(entries))
	for _, entry := range entries {
		if held, ok := best[entry.Slot]; !ok || entry.Compare(held) < 0 {
			best[entry.Slot] = entry.Position
		}
	}
	return best
}

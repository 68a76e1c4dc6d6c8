package leaderboards

import (
	"cmp"
	"fmt"

	"github.com/snakeproof/snakeproof/internal/model"
)

// SortKey orders results: the lower key is the better result, and equal keys share a rank.
type SortKey int64

// KeyOf returns the key of a result. A larger size, of at most 4,096, is better. More apples always score more.
func KeyOf(size, lastAppleTick int) SortKey {
	const (
		maxSize  = 64 * 64
		tickBits = 24 // a replay has at most 10,000,000 ticks
	)
	return SortKey(maxSize-size)<<tickBits | SortKey(lastAppleTick)
}

// KeyOfRun takes a run's apples for its size, since a length can exceed the board. The first seasons of the boards
// have stored keys that go by length.
func KeyOfRun(run *model.Run) SortKey {
	if run.Season.Seq <= model.MaxBoardSeason {
		return KeyOf(run.Result.Length, run.Result.LastAppleTick)
	}
	return KeyOf(run.Result.Apples, run.Result.LastAppleTick)
}

// Leaderboard identifies a leaderboard by decimal digits, so that it can be read in SQL: the season (up to 6), the
// bot division (1), the [Tier] (1) and the [Scope] (11). So 12120010020261225 is the first season of 12x12, the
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

// Of returns the leaderboard of a season, a division, a tier and a scope.
func Of(season model.SeasonSeq, division model.Division, tier Tier, scope Scope) Leaderboard {
	prefix := int64(season)*100 + int64(tier)
	if division == model.Bot {
		prefix += 10
	}
	return Leaderboard(prefix*10*int64(kindUnit) + int64(scope))
}

// Main returns a season's all-time leaderboard of all runs in a division.
func Main(season model.SeasonSeq, division model.Division) Leaderboard {
	return Of(season, division, AllRuns, AllTime)
}

// Season returns the leaderboard's season.
func (l Leaderboard) Season() model.SeasonSeq {
	return model.SeasonSeq(int64(l) / int64(1000*kindUnit))
}

// Division returns the leaderboard's division.
func (l Leaderboard) Division() model.Division {
	return [...]model.Division{model.Human, model.Bot}[int64(l)/int64(100*kindUnit)&1]
}

// Scope returns the leaderboard's scope.
func (l Leaderboard) Scope() Scope { return Scope(l) % (10 * kindUnit) }

// Address writes a leaderboard of a season as the end of its address in the API.
func (l Leaderboard) Address(season model.Season) string {
	prefix, scope := int64(l)/int64(10*kindUnit), l.Scope()
	tier := [...]string{AllRuns: "&live=false", LiveRuns: "&live=true", RefereedRuns: "&refereed=true"}[prefix%10]
	return fmt.Sprintf("%s?season=%d&division=%s%s&%s=%v",
		season.Mode, season.Number, l.Division(), tier, scope.parameter(), scope)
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

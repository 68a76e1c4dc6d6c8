package leaderboards

import (
	"math"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/replay"
)

// OfCompetition returns the leaderboard that holds a competition's standings.
func OfCompetition(c *model.Competition) Leaderboard {
	return Of(c.Mode.FirstSeason, c.Division, AllRuns, competitionKind+Scope(c.Seq))
}

// IsCompetition reports whether the leaderboard's entries are sums over rounds, and not single runs.
func (l Leaderboard) IsCompetition() bool { return l.Scope().kind() == competitionKind }

// KeyOfTotal returns the key of a player's sums over a competition's rounds. These keys are stored, so this must
// never change.
func KeyOfTotal(c *model.Competition, score, ticks int64) SortKey {
	rounds := int64(c.Rounds)
	return SortKey((rounds*int64(c.Mode.Rules.MaxScore(c.Mode.Board))-score)*(rounds*replay.MaxTicks+1) + ticks)
}

// MaxRounds is the most rounds whose sums are sure to fit in a key. By version 1's rules, it is over 1,000
// on boards up to 36x36.
func MaxRounds(mode *model.Mode) int {
	return int(math.Sqrt(math.MaxInt64 / (float64(mode.Rules.MaxScore(mode.Board)+1) * (replay.MaxTicks + 1))))
}

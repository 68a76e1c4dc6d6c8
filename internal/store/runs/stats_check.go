package runs

import (
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
)

// StatsFault names one player's sums in one season.
type StatsFault struct {
	Player int64
	Season model.SeasonSeq
	// Runs is how many runs a [RecountStats] of them would read.
	Runs int
}

// WrongStats returns the sums that differ from their runs, season by season, for the players numbered first to last.
func WrongStats(tx *store.Tx, first, last int64) ([]StatsFault, error) {
	return store.Rows(tx, func(f *StatsFault) []any { return []any{&f.Player, (*int32)(&f.Season), &f.Runs} }, `
		WITH actual (`+statsColumns+`) AS (
			SELECT `+sums+` FROM runs r WHERE r.player BETWEEN $1 AND $2 AND r.status = 'verified' GROUP BY r.player, r.season),
		stored AS (
			SELECT `+statsColumns+` FROM stats
			WHERE player BETWEEN $1 AND $2 AND (runs, apples, wins, walls, selves) <> (0, 0, 0, 0, 0))
		SELECT player, season, (SELECT count(*) FROM runs WHERE player = wrong.player)
		FROM ((TABLE actual EXCEPT TABLE stored) UNION ALL (TABLE stored EXCEPT TABLE actual)) wrong
		GROUP BY season, player ORDER BY season, player`, first, last)
}

// RecountStats works out some players' sums in a season afresh. The caller holds the locks on the board and the
// players.
func RecountStats(tx *store.Tx, season model.SeasonSeq, players []int64) {
	tx.Queue(`DELETE FROM stats WHERE player = ANY ($1) AND season = $2`, players, int32(season))
	tx.Queue(`
		INSERT INTO stats (`+statsColumns+`)
		SELECT `+sums+` FROM runs r
		WHERE r.player = ANY ($1) AND r.season = $2 AND r.status = 'verified'
		GROUP BY r.player, r.season`, players, int32(season))
}

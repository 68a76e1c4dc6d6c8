package runs

import (
	"slices"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
)

// The runs that show a player's progress are their latest, and a few from each of some evenly spaced earlier points.
const latestRuns, earlierPoints, runsAtEachPoint = 100, 25, 4

// Progress returns a sample of a player's verified runs, oldest first, with their best in each season. It reads a
// bounded number of rows however many they have, and leaves out what a person's program played.
//
// The player is given as a range, so that only the index on (player, seq) can provide the order. Statuses are checked
// after the limits, so that a long stretch of rejected runs is not scanned.
func Progress(tx *store.Tx, player model.Player) ([]*model.Run, error) {
	sample, err := query(tx, `WHERE r.status = 'verified' AND r.seq = ANY (ARRAY(
		WITH latest AS (SELECT seq FROM runs WHERE player BETWEEN $1 AND $1 ORDER BY player DESC, seq DESC LIMIT $2),
		earliest AS (SELECT seq FROM runs WHERE player BETWEEN $1 AND $1 ORDER BY player, seq LIMIT 1),
		points AS (
			SELECT seq + ((SELECT min(seq) FROM latest) - seq) * i / $3::int AS seq
			FROM earliest, generate_series(0, $3::int - 1) i
		)
		SELECT seq FROM latest
		UNION SELECT best[3] FROM stats WHERE player = $1
		UNION SELECT sample.seq FROM points, LATERAL (
			SELECT seq FROM runs WHERE (player, seq) >= ($1, points.seq) AND player <= $1 ORDER BY player, seq LIMIT $4
		) sample
	)) ORDER BY r.seq`, player.Seq, latestRuns, earlierPoints, runsAtEachPoint)
	return slices.DeleteFunc(sample, (*model.Run).ByPersonsProgram), err
}

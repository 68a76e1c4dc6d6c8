package runs

import (
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/store"
)

// StatsFault names one player's sums on one board.
type StatsFault struct {
	Player int64
	Board  engine.Board
	// Runs is how many runs a [RecountStats] of them would read.
	Runs int
}

// WrongStats returns the sums that differ from their runs, board by board, for the players numbered first to last.
func WrongStats(tx *store.Tx, first, last int64) ([]StatsFault, error) {
	return store.Rows(tx, func(f *StatsFault) []any { return []any{&f.Player, (*store.Board)(&f.Board), &f.Runs} }, `
		WITH actual (`+statsColumns+`) AS (
			SELECT `+sums+` FROM runs r WHERE r.player BETWEEN $1 AND $2 AND r.status = 'verified' GROUP BY r.player, r.board),
		stored AS (
			SELECT `+statsColumns+` FROM stats
			WHERE player BETWEEN $1 AND $2 AND (runs, apples, wins, walls, selves) <> (0, 0, 0, 0, 0))
		SELECT player, board, (SELECT count(*) FROM runs WHERE player = wrong.player)
		FROM ((TABLE actual EXCEPT TABLE stored) UNION ALL (TABLE stored EXCEPT TABLE actual)) wrong
		GROUP BY board, player ORDER BY board, player`, first, last)
}

// RecountStats works out some players' sums on a board afresh. The caller holds the locks on the board and the players.
func RecountStats(tx *store.Tx, board engine.Board, players []int64) {
	tx.Queue(`DELETE FROM stats WHERE player = ANY ($1) AND board = $2`, players, board.String())
	tx.Queue(`
		INSERT INTO stats (`+statsColumns+`)
		SELECT `+sums+` FROM runs r
		WHERE r.player = ANY ($1) AND r.board = $2 AND r.status = 'verified' GROUP BY r.player, r.board`, players, board.String())
}

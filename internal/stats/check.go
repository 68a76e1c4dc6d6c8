package stats

import (
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/database"
)

// Fault names one player's sums on one board.
type Fault struct {
	Player int64
	Board  engine.Board
	// Runs is how many runs a [Recount] of them would read.
	Runs int
}

// Wrong returns the sums that differ from their runs, board by board, for the players numbered first to last.
func Wrong(tx *database.Tx, first, last int64) ([]Fault, error) {
	return database.Rows(tx, func(f *Fault) []any { return []any{&f.Player, (*database.Board)(&f.Board), &f.Runs} }, `
		WITH actual (`+columns+`) AS (
			SELECT `+sums+` FROM runs r WHERE r.player BETWEEN $1 AND $2 AND r.status = 'verified' GROUP BY r.player, r.board),
		stored AS (
			SELECT `+columns+` FROM stats WHERE player BETWEEN $1 AND $2 AND (runs, apples, wins, walls, selves) <> (0, 0, 0, 0, 0))
		SELECT player, board, (SELECT count(*) FROM runs WHERE player = wrong.player)
		FROM ((TABLE actual EXCEPT TABLE stored) UNION ALL (TABLE stored EXCEPT TABLE actual)) wrong GROUP BY board, player ORDER BY board, player`, first, last)
}

// Recount works out some players' sums on a board afresh. The caller holds the locks on the board and the players.
func Recount(tx *database.Tx, board engine.Board, players []int64) {
	tx.Queue(`DELETE FROM stats WHERE player = ANY ($1) AND board = $2`, players, board.String())
	tx.Queue(`
		INSERT INTO stats (`+columns+`)
		SELECT `+sums+` FROM runs r WHERE r.player = ANY ($1) AND r.board = $2 AND r.status = 'verified' GROUP BY r.player, r.board`, players, board.String())
}

package store

import (
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/snakeproof/snakeproof/engine"
)

// Board scans a board from its text: (*store.Board)(&run.Board).
type Board engine.Board

// ScanText implements [pgtype.TextScanner].
func (b *Board) ScanText(text pgtype.Text) error {
	board, err := engine.ParseBoard(text.String)
	*b = Board(board)
	return err
}

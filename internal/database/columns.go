package database

import (
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/snakeproof/snakeproof/engine"
)

// Column takes one value from each row, to pass to unnest.
func Column[Row, Value any](rows []Row, value func(Row) Value) []Value {
	values := make([]Value, len(rows))
	for i, row := range rows {
		values[i] = value(row)
	}
	return values
}

// Lists passes lists of unequal length to SQL, where list i is Values[Firsts[i]:Lasts[i]].
type Lists struct {
	Values        []int64
	Firsts, Lasts []int32
}

// ListsOf takes one list from each row.
func ListsOf[Row any](rows []Row, list func(Row) []int64) Lists {
	l := Lists{Values: []int64{}} // nil would be NULL
	for _, row := range rows {
		l.Firsts = append(l.Firsts, int32(len(l.Values)+1))
		l.Values = append(l.Values, list(row)...)
		l.Lasts = append(l.Lasts, int32(len(l.Values)))
	}
	return l
}

// Board scans a board from its text: (*database.Board)(&run.Board).
type Board engine.Board

// ScanText implements [pgtype.TextScanner].
func (b *Board) ScanText(text pgtype.Text) error {
	board, err := engine.ParseBoard(text.String)
	*b = Board(board)
	return err
}

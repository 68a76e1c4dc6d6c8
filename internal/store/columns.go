package store

import (
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5/pgtype"

	"github.com/snakeproof/snakeproof/engine"
)

// Unnest returns a subquery that makes rows of a statement's first parameters, which are arrays. Its columns are
// given as in "player bigint, name text". A last column with no type numbers the rows from 1. A short array is
// padded with nulls.
//
// This costs Postgres less than calling unnest in FROM, which first copies each array into a temporary table.
func Unnest(columns string) string {
	var selected []string
	for i, column := range strings.Split(columns, ",") {
		if name, kind, typed := strings.Cut(strings.TrimSpace(column), " "); typed {
			selected = append(selected, fmt.Sprintf("unnest($%d::%s[]) AS %s", i+1, kind, name))
		} else {
			selected = append(selected, "generate_series(1, cardinality($1)) AS "+name)
		}
	}
	return "(SELECT " + strings.Join(selected, ", ") + ")"
}

// Lists passes lists of unequal length to SQL, where list i is Values[Firsts[i]:Lasts[i]].
type Lists[Value any] struct {
	Values        []Value
	Firsts, Lasts []int32
}

// ListsOf takes one list from each row.
func ListsOf[Row, Value any](rows []Row, list func(Row) []Value) Lists[Value] {
	l := Lists[Value]{make([]Value, 0, len(rows)), make([]int32, len(rows)), make([]int32, len(rows))}
	for i, row := range rows {
		l.Firsts[i] = int32(len(l.Values) + 1)
		l.Values = append(l.Values, list(row)...)
		l.Lasts[i] = int32(len(l.Values))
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

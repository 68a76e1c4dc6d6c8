package store

import (
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

// Args are a statement's parameters by name, which its SQL writes as @name.
type Args = pgx.NamedArgs

// Table passes many rows to one statement, as an array for each column.
type Table[Row any] struct {
	// SQL is a subquery that makes rows of the arrays again. Its extra column, place, numbers them from 1.
	// It costs Postgres less than unnest in FROM, which first copies each array into a temporary table.
	SQL string

	names   string
	columns []TableColumn[Row]
}

// TableColumn is made by [Column] or [ListColumn].
type TableColumn[Row any] struct {
	name, sql string
	bind      func(Args, []Row)
}

// Column takes a definition such as "player bigint", and the way to its value in a row.
func Column[Row, Value any](definition string, value func(Row) Value) TableColumn[Row] {
	name, kind, _ := strings.Cut(definition, " ")
	return TableColumn[Row]{name, fmt.Sprintf("unnest(@%s::%s[])", name, kind), func(args Args, rows []Row) {
		args[name] = xslices.Map(rows, value)
	}}
}

// ListColumn is a column of type bigint[]. Postgres has no arrays of lists, so the lists travel end to end.
func ListColumn[Row any](name string, list func(Row) []int64) TableColumn[Row] {
	sql := fmt.Sprintf("(@%s::bigint[])[unnest(@%[1]s_first::int[]):unnest(@%[1]s_last::int[])]", name)
	return TableColumn[Row]{name, sql, func(args Args, rows []Row) {
		values, first, last := []int64{}, make([]int32, len(rows)), make([]int32, len(rows))
		for i, row := range rows {
			first[i] = int32(len(values) + 1)
			values = append(values, list(row)...)
			last[i] = int32(len(values))
		}
		args[name], args[name+"_first"], args[name+"_last"] = values, first, last
	}}
}

// NewTable joins columns, of which the first must be a plain [Column].
func NewTable[Row any](columns ...TableColumn[Row]) Table[Row] {
	names := xslices.Map(columns, func(c TableColumn[Row]) string { return c.name })
	selected := xslices.Map(columns, func(c TableColumn[Row]) string { return c.sql + " AS " + c.name })
	place := "generate_series(1, cardinality(@" + names[0] + ")) AS place"
	return Table[Row]{"(SELECT " + strings.Join(append(selected, place), ", ") + ")", strings.Join(names, ", "), columns}
}

// Args returns the parameters that [Table.SQL] needs for these rows. The caller may add its own.
func (t Table[Row]) Args(rows []Row) Args {
	args := make(Args, len(t.columns))
	for _, column := range t.columns {
		column.bind(args, rows)
	}
	return args
}

// Insert queues the storing of rows in a table that has these columns. The clauses end the statement.
func (t Table[Row]) Insert(tx *Tx, table string, rows []Row, clauses string) {
	if len(rows) > 0 {
		tx.Queue(fmt.Sprintf("INSERT INTO %s (%s) SELECT %[2]s FROM %s given %s", table, t.names, t.SQL, clauses),
			t.Args(rows))
	}
}

// OrNull stores a zero value as NULL.
func OrNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return new(value)
}

package standings

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"
)

// send makes one round trip for all of a batch's statements.
func send(ctx context.Context, tx pgx.Tx, batch *pgx.Batch) error {
	if batch.Len() == 0 {
		return nil
	}
	if err := tx.SendBatch(ctx, batch).Close(); err != nil {
		return fmt.Errorf("standings: %w", err)
	}
	return nil
}

// queueEntries adds a query whose columns are player, leaderboard, sort_key and run. Sending the batch fills entries.
func queueEntries(batch *pgx.Batch, entries *[]Entry, sql string, args ...any) {
	batch.Queue(sql, args...).Query(func(rows pgx.Rows) error {
		var e Entry
		_, err := pgx.ForEachRow(rows, []any{&e.Player, (*int64)(&e.Leaderboard), (*int64)(&e.Key), &e.Run}, func() error {
			*entries = append(*entries, e)
			return nil
		})
		return err
	})
}

// OfPlayers returns every entry of the players numbered first to last.
func OfPlayers(ctx context.Context, tx pgx.Tx, first, last int64) (entries []Entry, err error) {
	var batch pgx.Batch
	queueEntries(&batch, &entries, `SELECT player, leaderboard, sort_key, run FROM entries WHERE player BETWEEN $1 AND $2`, first, last)
	err = send(ctx, tx, &batch)
	return entries, err
}

// queueSeats adds the query for the entries in those of the seats that are taken.
func queueSeats(batch *pgx.Batch, entries *[]Entry, seats []Seat) {
	players, leaderboards := make([]int64, len(seats)), make([]int64, len(seats))
	for i, seat := range seats {
		players[i], leaderboards[i] = seat.Player, int64(seat.Leaderboard)
	}
	// Here and elsewhere, LATERAL with a LIMIT pins the plan to one index probe for each wanted row,
	// even when it was made while the table was small.
	queueEntries(batch, entries, `
		SELECT seat.player, seat.leaderboard, e.sort_key, e.run
		FROM unnest($1::bigint[], $2::bigint[]) AS seat (player, leaderboard),
		LATERAL (SELECT sort_key, run FROM entries WHERE player = seat.player AND leaderboard = seat.leaderboard LIMIT 1) e`,
		players, leaderboards)
}

// entryColumns holds entries in the form that unnest takes.
type entryColumns struct{ players, leaderboards, keys, runs []int64 }

func (c *entryColumns) add(e Entry) {
	c.players = append(c.players, e.Player)
	c.leaderboards = append(c.leaderboards, int64(e.Leaderboard))
	c.keys = append(c.keys, int64(e.Key))
	c.runs = append(c.runs, e.Run)
}

func (c *entryColumns) queue(batch *pgx.Batch, sql string) {
	if len(c.players) > 0 {
		batch.Queue(sql, c.players, c.leaderboards, c.keys, c.runs)
	}
}

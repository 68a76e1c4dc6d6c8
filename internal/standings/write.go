package standings

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"
)

// Offer seats each offered entry that beats what its seat holds. It returns the entries that
// are then in the asked seats, with their ranks; an empty seat is left out.
func Offer(ctx context.Context, tx pgx.Tx, offers []Entry, asked []Seat) (map[Seat]Ranked, error) {
	offered := Best(offers)
	seats := make([]Seat, 0, len(offered)+len(asked))
	for seat := range offered {
		seats = append(seats, seat)
	}
	for _, seat := range asked {
		if _, listed := offered[seat]; !listed {
			seats = append(seats, seat)
		}
	}
	held, err := entriesIn(ctx, tx, seats)
	if err != nil {
		return nil, err
	}
	return rewrite(ctx, tx, Best(held), Best(append(held, offers...)), asked)
}

// Replace gives a player the best of the offered entries, and takes away all others.
func Replace(ctx context.Context, tx pgx.Tx, player int64, offers []Entry) error {
	held, err := OfPlayers(ctx, tx, player, player)
	if err != nil {
		return err
	}
	_, err = rewrite(ctx, tx, Best(held), Best(offers), nil)
	return err
}

// rewrite takes some seats from one state to another, with their tallies, and ranks the asked ones.
func rewrite(ctx context.Context, tx pgx.Tx, before, after map[Seat]Position, asked []Seat) (map[Seat]Ranked, error) {
	leaving, arriving := changed(before, after), changed(after, before)
	var ranking []Entry
	for _, seat := range asked {
		if position, taken := after[seat]; taken {
			ranking = append(ranking, Entry{seat, position})
		}
	}
	loaded, err := loadTallies(ctx, tx, keysOf(leaving, arriving, ranking))
	if err != nil {
		return nil, err
	}

	var vacated, filled, moved entryColumns
	for _, entry := range leaving {
		loaded[entry.Leaderboard].add(entry.Key, -1)
		if _, stays := after[entry.Seat]; !stays {
			vacated.add(entry)
		}
	}
	for _, entry := range arriving {
		loaded[entry.Leaderboard].add(entry.Key, +1)
		if _, taken := before[entry.Seat]; taken {
			moved.add(entry)
		} else {
			filled.add(entry)
		}
	}

	var batch pgx.Batch
	const changes = `unnest($1::bigint[], $2::bigint[], $3::bigint[], $4::bigint[]) AS c (player, leaderboard, sort_key, run)`
	vacated.queue(&batch, `DELETE FROM entries e USING `+changes+` WHERE e.player = c.player AND e.leaderboard = c.leaderboard`)
	filled.queue(&batch, `INSERT INTO entries (player, leaderboard, sort_key, run) SELECT * FROM `+changes)
	// An upsert always finds its row by the key, while the plan of an UPDATE could date from a small table.
	moved.queue(&batch, `INSERT INTO entries (player, leaderboard, sort_key, run) SELECT * FROM `+changes+`
		ON CONFLICT (player, leaderboard) DO UPDATE SET sort_key = excluded.sort_key, run = excluded.run`)
	loaded.queueSave(&batch)
	if batch.Len() > 0 {
		if err := tx.SendBatch(ctx, &batch).Close(); err != nil {
			return nil, fmt.Errorf("write standings: %w", err)
		}
	}
	return loaded.rankEach(ranking), nil
}

// changed returns the entries of one state that the other does not have.
func changed(state, other map[Seat]Position) []Entry {
	var entries []Entry
	for seat, position := range state {
		if same, ok := other[seat]; !ok || same != position {
			entries = append(entries, Entry{seat, position})
		}
	}
	return entries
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

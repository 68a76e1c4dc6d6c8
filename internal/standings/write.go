package standings

import (
	"context"
	"maps"
	"slices"

	"github.com/jackc/pgx/v5"
)

// Offer seats each offered entry that beats what its seat holds. It returns the entries that
// are then in the asked seats, with their ranks; an empty seat is left out.
//
// The caller's own statements in first are sent along with the first read, which saves a round trip.
func Offer(ctx context.Context, tx pgx.Tx, first *pgx.Batch, offers []Entry, asked []Seat) (map[Seat]Ranked, error) {
	offered := Best(offers)
	seats := slices.AppendSeq(make([]Seat, 0, len(offered)+len(asked)), maps.Keys(offered))
	for _, seat := range asked {
		if _, listed := offered[seat]; !listed {
			seats = append(seats, seat)
		}
	}
	var held []Entry
	loaded := tallies{}
	queueSeats(first, &held, seats)
	loaded.queueRoots(first, leaderboardsOf(seats))
	if err := send(ctx, tx, first); err != nil {
		return nil, err
	}
	return loaded.rewrite(ctx, tx, Best(held), Best(append(held, offers...)), asked)
}

// Replace gives a player the best of the offered entries, and takes away all others.
func Replace(ctx context.Context, tx pgx.Tx, player int64, offers []Entry) error {
	held, err := OfPlayers(ctx, tx, player, player)
	if err != nil {
		return err
	}
	_, err = tallies{}.rewrite(ctx, tx, Best(held), Best(offers), nil)
	return err
}

// rewrite takes some seats from one state to another, with their tallies, and ranks the asked ones.
func (ts tallies) rewrite(ctx context.Context, tx pgx.Tx, before, after map[Seat]Position, asked []Seat) (map[Seat]Ranked, error) {
	leaving, arriving := changed(before, after), changed(after, before)
	var ranking []Entry
	for _, seat := range asked {
		if position, taken := after[seat]; taken {
			ranking = append(ranking, Entry{seat, position})
		}
	}
	if err := ts.load(ctx, tx, keysOf(leaving, arriving, ranking)); err != nil {
		return nil, err
	}

	var vacated, filled, moved entryColumns
	for _, entry := range leaving {
		ts[entry.Leaderboard].add(entry.Key, -1)
		if _, stays := after[entry.Seat]; !stays {
			vacated.add(entry)
		}
	}
	for _, entry := range arriving {
		ts[entry.Leaderboard].add(entry.Key, +1)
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
	ts.queueSave(&batch)
	if err := send(ctx, tx, &batch); err != nil {
		return nil, err
	}
	return ts.rankEach(ranking), nil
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

package main

import (
	"context"
	"fmt"
	"os"
	"text/tabwriter"
	"time"

	"github.com/snakeproof/snakeproof/internal/model/paging"
	"github.com/snakeproof/snakeproof/internal/store"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/store/leaderboards"
	"github.com/snakeproof/snakeproof/internal/store/runs"
)

const (
	fewPlayers  = 10_000
	manyPlayers = 1_000_000
	// samples is how many mid-table players are asked about in turn.
	samples = 100
)

// table is a seeded database, opened.
type table struct {
	*service.Service
	conn    *pgx.Conn
	players int
}

// probe is one timed operation, on the i-th sample.
type probe func(i int) error

type probes struct{ top, middle, around, rank, count probe }

func benchRanks(ctx context.Context, r *rig) error {
	var tables []table
	for _, players := range []int{fewPlayers, manyPlayers} {
		config := service.Config{}
		for _, s := range shapes {
			config.Boards = append(config.Boards, s.board)
		}
		var err error
		if config.DatabaseURL, err = r.seed(ctx, players, shapes...); err != nil {
			return err
		}
		t := table{players: players}
		if t.Service, err = service.Open(ctx, config); err != nil {
			return err
		}
		defer t.Close()
		if t.conn, err = pgx.Connect(ctx, config.DatabaseURL); err != nil {
			return err
		}
		defer t.conn.Close(ctx)
		tables = append(tables, t)
	}

	out := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)
	fmt.Fprintln(out, "shape\twhat\t1,000,000 players\tbaseline\tratio")
	for _, s := range shapes {
		few, err := tables[0].probes(ctx, s)
		if err != nil {
			return err
		}
		many, err := tables[1].probes(ctx, s)
		if err != nil {
			return err
		}
		for _, row := range []struct {
			what, baselineIs string
			ours, baseline   probe
		}{
			{"top page", "at 10,000", many.top, few.top},
			{"middle page", "at 10,000", many.middle, few.middle},
			{"11 around one", "at 10,000", many.around, few.around},
			{"rank", "for count(*)", many.rank, many.count},
		} {
			ours, baseline, err := timeInTurn(row.ours, row.baseline)
			if err != nil {
				return err
			}
			ratio := fmt.Sprintf("%.2f times as long", ours/baseline)
			if row.what == "rank" {
				ratio = fmt.Sprintf("%.0f times as fast", baseline/ours)
			}
			fmt.Fprintf(out, "%s\t%s\t%.2f ms\t%.2f ms %s\t%s\n", s.name, row.what, ours, baseline, row.baselineIs, ratio)
		}
	}
	return out.Flush()
}

// probes picks players from the middle twentieth of the table, which lies inside the tie where there is one.
func (t table) probes(ctx context.Context, s shape) (probes, error) {
	type sample struct {
		ID  string
		Key int64
	}
	rows, _ := t.conn.Query(ctx, `
		SELECT (SELECT id FROM players WHERE seq = player), sort_key
		FROM (SELECT player, sort_key FROM entries WHERE leaderboard = $1 ORDER BY sort_key, run OFFSET $2 LIMIT $3) middle
		ORDER BY md5(player::text) LIMIT $4`, int64(s.leaderboard()), t.players*19/40, t.players/20, samples)
	picked, err := pgx.CollectRows(rows, pgx.RowToStructByPos[sample])
	if err != nil {
		return probes{}, err
	}
	count := func(i int) (better int, err error) {
		err = t.conn.QueryRow(ctx, `SELECT count(*) FROM entries WHERE leaderboard = $1 AND sort_key < $2`,
			int64(s.leaderboard()), picked[i].Key).Scan(&better)
		return better, err
	}
	around := func(i, each int) (leaderboards.Listing, error) {
		return store.Read(ctx, t.DB.Reads, func(tx *store.Tx) (leaderboards.Listing, error) {
			q := leaderboards.Query{Mode: s.board.String()}
			return leaderboards.Window(tx, t.Dealer, q, picked[i].ID, each, runs.Latest)
		})
	}
	page := func(cursor string) error {
		_, err := store.Read(ctx, t.DB.Reads, func(tx *store.Tx) (leaderboards.Listing, error) {
			q := leaderboards.Query{Mode: s.board.String(), Page: paging.Request{Cursor: cursor}}
			view, err := leaderboards.Resolve(tx, t.Dealer, q)
			if err != nil {
				return leaderboards.Listing{}, err
			}
			return view.Read(tx)
		})
		return err
	}
	cursors := make([]string, samples)
	for i := range samples {
		own, err := around(i, 0)
		if err != nil {
			return probes{}, err
		}
		better, err := count(i)
		if err != nil {
			return probes{}, err
		}
		if own.Entries[0].Rank != better+1 {
			return probes{}, fmt.Errorf("%s: the rank is %d, but %d entries are better", s.name, own.Entries[0].Rank, better)
		}
		cursors[i] = own.Next
	}
	return probes{
		top:    func(int) error { return page("") },
		middle: func(i int) error { return page(cursors[i]) },
		around: func(i int) error { _, err := around(i, 5); return err },
		rank:   func(i int) error { _, err := around(i, 0); return err },
		count:  func(i int) error { _, err := count(i); return err },
	}, nil
}

// timeInTurn runs two probes over all samples, turn about, and returns the median milliseconds of each.
func timeInTurn(a, b probe) (float64, float64, error) {
	var times [2][]float64
	for range *trials {
		for which, p := range []probe{a, b} {
			for i := range samples {
				started := time.Now()
				if err := p(i); err != nil {
					return 0, 0, err
				}
				times[which] = append(times[which], time.Since(started).Seconds()*1000)
			}
		}
	}
	return median(times[0]), median(times[1]), nil
}

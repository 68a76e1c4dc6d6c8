package competitions

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/internal/store/modes"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/model/paging"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/journal"
	"github.com/snakeproof/snakeproof/internal/store/leaderboards"
	"github.com/snakeproof/snakeproof/internal/testkit/dbtest"
	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
	"github.com/snakeproof/snakeproof/replay"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// ended returns a competition of one round that has ended, whose entrants are numbered from 1 and tie in pairs.
func ended(tb testing.TB, entrants int) (db *store.DB, c *model.Competition) {
	tb.Helper()
	db = dbtest.Open(tb)
	dbtest.Write(tb, db, func(tx *store.Tx) {
		var err error
		mode, err := modes.Create(tx, model.Mode{Name: "30x30", Board: engine.Board{Width: 30, Height: 30}})
		check(tb, err)
		c, err = Create(tx, Draft{Name: "Cup", Mode: *mode, EndsAt: time.Now().Add(time.Hour)})
		check(tb, err)
		tx.Queue(`UPDATE competitions SET closes_at = starts_at`)
	})
	for some := range slices.Chunk(make([]int64, entrants), 500) {
		dbtest.Write(tb, db, func(tx *store.Tx) {
			players, err := store.Values[int64](tx, `
				WITH added AS (
					INSERT INTO players (id, name, name_key, division, token_hash, created_at)
					SELECT id, id, id, 'human', id::bytea, now()
					FROM (SELECT md5(random()::text) FROM generate_series(1, $1::int)) ids (id) RETURNING seq, id)
				INSERT INTO runs (
					player, game, submitted_at, score, length, ticks, last_apple_tick, id, board, clock, outcome, status, daily,
					flags, marks, digest, competition, round, apples, season)
				SELECT seq, 1, now(), seq / 2 * 7919 % 9973, 3, 9999, seq / 2 * 31 % 9001, id,
					'30x30', 'steady', 'wall', 'verified', false, '[]', '{}', '', $2, 1, 0, 3030
				FROM added RETURNING player`, len(some), c.Seq)
			check(tb, errors.Join(err, LockAndRecount(tx, c, players)))
		})
	}
	return db, c
}

func TestLongFinalStandingsReachTheJournalInParts(t *testing.T) {
	const entrants = 2*standingsPerEvent + 1
	db, c := ended(t, entrants)
	dbtest.Write(t, db, func(tx *store.Tx) {
		_, err := MakeFinal(tx, c.ID)
		check(t, err)
	})
	for more := true; more; {
		var err error
		more, err = Publish(t.Context(), db)
		check(t, err)
	}

	var logged []event.Standing
	check(t, db.Snapshot(t.Context(), func(tx *store.Tx) error {
		return journal.Public.Scan(tx, func(events []event.Event) error {
			for _, e := range events {
				encoded, _ := json.Marshal(e)
				if len(encoded) >= 1<<16 || (e.Type == event.CompetitionStandings && e.Offset != len(logged)) {
					t.Errorf("an event of %d bytes has the offset %d, after %d standings", len(encoded), e.Offset, len(logged))
				}
				logged = append(logged, e.Standings...)
			}
			return nil
		})
	}))
	if len(logged) != entrants {
		t.Fatalf("the journal has %d standings, want %d", len(logged), entrants)
	}
	for i, s := range logged {
		better := 0
		for _, other := range logged {
			if other.Score > s.Score || (other.Score == s.Score && other.Ticks < s.Ticks) {
				better++
			}
		}
		if s.Rank != better+1 || s.Rank > i+1 {
			t.Fatalf("standing %d has rank %d, and %d are better", i, s.Rank, better)
		}
	}
}

func TestTheLargestSumsKeepTheirOrder(t *testing.T) {
	for side := 6; side <= 64; side++ {
		board := engine.Board{Width: side, Height: side}
		mode := model.Mode{Board: board}
		c := &model.Competition{Mode: mode, Rounds: min(maxRounds, leaderboards.MaxRounds(&mode))}
		score, ticks := int64(c.Rounds*board.MaxScore()), int64(c.Rounds)*replay.MaxTicks
		var keys []leaderboards.SortKey
		for _, sums := range [][2]int64{{score, 0}, {score, ticks}, {score - 1, 0}, {1, ticks}, {0, 0}, {0, ticks}} {
			keys = append(keys, leaderboards.KeyOfTotal(c, sums[0], sums[1]))
		}
		if keys[0] != 0 || !slices.IsSorted(keys) || len(slices.Compact(keys)) != 6 || (side <= 36 && c.Rounds < maxRounds) {
			t.Errorf("%d rounds on %v have the keys %v", c.Rounds, board, keys)
		}
	}
}

func TestTheDeviationOfLongGamesIsExact(t *testing.T) {
	var total Total
	for round := range maxRounds {
		total.count(engine.Result{Ticks: replay.MaxTicks - round%2}, +1)
	}
	if mean, sd := total.MeanTicks(), total.SDTicks(); mean != replay.MaxTicks-0.5 || sd != 0.5 {
		t.Errorf("the mean is %v and the deviation %v", mean, sd)
	}
}

var errUndo = errors.New("undo")

// BenchmarkStandings also reports the database pages that each operation touches, which no other load changes.
func BenchmarkStandings(b *testing.B) {
	for _, entrants := range []int{1000, 100_000} {
		db, c := ended(b, entrants)
		middle := leaderboards.Position{Key: leaderboards.KeyOfTotal(c, 5000, 0)}
		_, cursor := leaderboards.Cursors(leaderboards.OfCompetition(c), leaderboards.Page{Next: &middle})
		page := func(cursor string) func(*store.Tx) error {
			return func(tx *store.Tx) error {
				_, err := Standings(tx, c, paging.Request{Cursor: cursor}, nil)
				return err
			}
		}
		for _, operation := range []struct {
			name string
			do   func(*store.Tx) error
		}{
			{"top", page("")},
			{"middle", page(cursor)},
			{"improve", func(tx *store.Tx) error {
				return Add(tx, c, []*model.Run{{
					Seq: 1e6, Player: model.Player{Seq: 500, Division: model.Human},
					Status: model.Verified, Result: engine.Result{Score: 9000},
					Competition: model.Participation{Seq: c.Seq, Round: 1},
				}})
			}},
			{"final", func(tx *store.Tx) error {
				_, err := MakeFinal(tx, c.ID)
				return err
			}},
		} {
			b.Run(fmt.Sprintf("%s/%d", operation.name, entrants), func(b *testing.B) {
				const touched = `
					SELECT sum(pg_stat_get_xact_blocks_fetched(oid)) FROM pg_class WHERE relnamespace = current_schema()::regnamespace`
				var before, after int
				for b.Loop() {
					err := db.Writes.Write(b.Context(), func(tx *store.Tx) error {
						check(b, errors.Join(tx.Row(touched).Scan(&before), operation.do(tx), tx.Row(touched).Scan(&after)))
						return errUndo
					})
					if !errors.Is(err, errUndo) {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(after-before), "pages/op")
			})
		}
	}
}

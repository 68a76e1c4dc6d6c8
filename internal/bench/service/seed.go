package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"
	"time"

	"github.com/snakeproof/snakeproof/migrations"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/leaderboards"
)

// shape is how a seeded leaderboard's results are spread.
type shape struct {
	name  string
	board engine.Board
	// tiedTicks is how many different ticks a tenth of the players have, who share the median score; 0 for no such tie.
	tiedTicks int
}

var shapes = []shape{
	{"scores spread", submittedBoard, 0},
	{"a tenth on one score and tick", engine.Board{Width: 20, Height: 20}, 1},
	{"a tenth on one score, ticks spread", engine.Board{Width: 30, Height: 30}, 800_000},
}

func (s shape) result(random *rand.Rand) (length, lastAppleTick int) {
	if s.tiedTicks > 0 && random.IntN(10) == 0 {
		length = s.board.Cells()/2 + 2
		return length, 10*length + random.IntN(s.tiedTicks)
	}
	length = 4 + random.IntN(s.board.Cells()-3)
	return length, 5*length + random.IntN(s.board.Cells()*length/4)
}

func (s shape) leaderboard() leaderboards.Leaderboard {
	return leaderboards.Main(model.BoardSeason(s.board), model.Human)
}

// seed makes a database in which each of so many players has an all-time entry on each shape's
// board. Players and runs are copied straight in, without replays; the standings are built by
// the service's own code.
func (r *rig) seed(ctx context.Context, players int, shapes ...shape) (string, error) {
	fmt.Printf("seeding %d players\n", players)
	url, err := r.emptyDatabase(ctx)
	if err == nil {
		err = migrations.Apply(ctx, url)
	}
	if err != nil {
		return "", err
	}
	db, err := store.Open(ctx, store.Config{URL: url, Now: time.Now})
	if err != nil {
		return "", err
	}
	defer db.Close()
	err = execute(ctx, url, `
		INSERT INTO players (id, name, name_key, name_skeleton, division, token_hash, created_at)
		SELECT translate(left(md5(n::text), 26), '0189', 'wxyz'), 'seeded ' || n, 'seeded ' || n, 'seeded ' || n,
			'human', sha256(n::text::bytea), now()
		FROM generate_series(1, `+strconv.Itoa(players)+`) n`)
	if err != nil {
		return "", err
	}
	const step = 10_000
	random := rand.New(rand.NewPCG(1, 2))
	for i, s := range shapes {
		for first := 1; first <= players; first += step {
			err := db.Writes.Write(ctx, func(tx *store.Tx) error {
				return s.seedRuns(tx, random, first, min(step, players-first+1), i*players)
			})
			if err != nil {
				return "", err
			}
		}
	}
	return url, execute(ctx, url, `SELECT setval('runs_seq_seq', max(seq)) FROM runs`, `VACUUM ANALYZE`, `CHECKPOINT`)
}

// seedRuns gives one run to each of n players from first on. A run's number is its player's plus offset.
func (s shape) seedRuns(tx *store.Tx, random *rand.Rand, first, n, offset int) error {
	entries, lengths, ticks := make([]leaderboards.Entry, n), make([]int, n), make([]int, n)
	for i := range n {
		lengths[i], ticks[i] = s.result(random)
		entries[i] = leaderboards.Entry{
			Slot:     leaderboards.Slot{Player: int64(first + i), Leaderboard: s.leaderboard()},
			Position: leaderboards.Position{Key: leaderboards.KeyOf(lengths[i], ticks[i]), Run: int64(offset + first + i)},
		}
	}
	tx.Queue(`
		INSERT INTO runs (seq, player, game, submitted_at, score, length, ticks, last_apple_tick, id, board, clock, outcome,
			status, daily, not_live_reason, flags, marks, digest, replay, fingerprint, apples, season)
		SELECT seq, seq - $4, seq, now(), length * (length + 1) / 2 - 6, length, tick + 5, tick,
			translate(left(md5(seq::text), 26), '0189', 'wxyz'),
			$5, 'steady', 'self', 'verified', false, 'no_ticket', '[]', '{}', '', '', '', length - 3, $6
		FROM unnest($1::int[], $2::int[]) WITH ORDINALITY AS r (length, tick, place),
		LATERAL (SELECT $4::bigint + $3::bigint + place - 1 AS seq) numbered`,
		lengths, ticks, first, offset, s.board.String(), int32(model.BoardSeason(s.board)))
	return leaderboards.Apply(tx, leaderboards.Change{Offer: entries})
}

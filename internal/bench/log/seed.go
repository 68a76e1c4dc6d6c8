package main

import (
	"context"
	"crypto/sha256"
	"encoding/base32"
	"encoding/hex"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/journal"
	"github.com/snakeproof/snakeproof/internal/store/leaderboards"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
	"github.com/snakeproof/snakeproof/replay"
)

var board = engine.Board{Width: 12, Height: 12}

// game is a replay that many seeded players share.
type game struct {
	number    uint32
	result    engine.Result
	canonical []byte
	digest    [sha256.Size]byte
}

// playGames returns games of 5 to 44 apples, about as long as a person's.
func playGames() ([]game, error) {
	games := make([]game, 1000)
	for i := range games {
		r, err := bot.Play("greedy", board, uint32(i+1), bot.Options{StopAtLength: 8 + i%40})
		if err != nil {
			return nil, err
		}
		games[i] = game{r.Game, r.Verify().Result, r.Canonical(), sha256.Sum256(r.Canonical())}
	}
	return games, nil
}

func idOf(kind string, n int) string {
	hash := sha256.Sum256(fmt.Append(nil, kind, n))
	return strings.ToLower(base32.StdEncoding.EncodeToString(hash[:])[:26])
}

// seed raises the number of players, each with one ranked run, from have to want. Players and runs
// are copied straight in; the journal and the standings are written by the service's own code.
func seed(ctx context.Context, url string, have, want int) error {
	games, err := playGames()
	if err != nil {
		return err
	}
	db, err := store.Open(ctx, store.Config{URL: url, Now: time.Now})
	if err != nil {
		return err
	}
	defer db.Close()
	const step = 5000
	for ; have < want; have += step {
		err := db.Writes.Write(ctx, func(tx *store.Tx) error { return seedPlayers(tx, games, have+1, min(step, want-have)) })
		if err != nil {
			return err
		}
	}
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, `VACUUM ANALYZE`)
	return err
}

func seedPlayers(tx *store.Tx, games []game, first, n int) error {
	type seeded struct {
		seq int64
		event.Event
		game *game
	}
	rows, entries, now := make([]seeded, n), make([]leaderboards.Entry, n), tx.Now()
	for i := range rows {
		seq, g := first+i, &games[(first+i)%len(games)]
		rows[i] = seeded{int64(seq), event.Event{
			Type: event.RunAccepted, At: now, RunID: idOf("run", seq), PlayerID: idOf("player", seq), Division: string(model.Human),
			Status: string(model.Verified), Board: board, Game: g.number, Clock: replay.Steady, ReplaySHA256: hex.EncodeToString(g.digest[:]), Result: g.result,
		}, g}
		entries[i] = leaderboards.Entry{
			Slot:     leaderboards.Slot{Player: int64(seq), Leaderboard: leaderboards.Main(board, model.Human)},
			Position: leaderboards.Position{Key: leaderboards.KeyOf(g.result.Length, g.result.LastAppleTick), Run: int64(seq)},
		}
		// A row of the journal for each run is the costliest case for the log.
		journal.Public.Append(tx, rows[i].Event)
	}
	seqs := xslices.Map(rows, func(s seeded) int64 { return s.seq })
	tx.Queue(`
		INSERT INTO players (seq, id, name, name_key, name_skeleton, division, token_hash, created_at) OVERRIDING SYSTEM VALUE
		SELECT seq, id, 'seeded ' || seq, 'seeded ' || seq, 'seeded ' || seq, 'human', sha256(id::bytea), $3
		FROM unnest($1::bigint[], $2::text[]) AS p (seq, id)`, seqs, xslices.Map(rows, func(s seeded) string { return s.PlayerID }), now)
	tx.Queue(`
		INSERT INTO runs (seq, player, id, game, score, length, ticks, last_apple_tick, outcome, replay, digest,
			board, submitted_at, clock, status, daily, not_live_reason, flags, marks, fingerprint)
		SELECT seq, r.*, sha256(replay), $10, $11, 'steady', 'verified', false, 'no_ticket', '[]', '{}', ''
		FROM unnest($1::bigint[], $2::text[], $3::bigint[], $4::int[], $5::int[], $6::int[], $7::int[], $8::text[], $9::bytea[])
			AS r (seq, id, game, score, length, ticks, last_apple_tick, outcome, replay)`,
		seqs,
		xslices.Map(rows, func(s seeded) string { return s.RunID }),
		xslices.Map(rows, func(s seeded) int64 { return int64(s.Game) }),
		xslices.Map(rows, func(s seeded) int { return s.Result.Score }),
		xslices.Map(rows, func(s seeded) int { return s.Result.Length }),
		xslices.Map(rows, func(s seeded) int { return s.Result.Ticks }),
		xslices.Map(rows, func(s seeded) int { return s.Result.LastAppleTick }),
		xslices.Map(rows, func(s seeded) string { return string(s.Result.Outcome) }),
		xslices.Map(rows, func(s seeded) []byte { return s.game.canonical }),
		board.String(), now)
	return leaderboards.Apply(tx, leaderboards.Change{Offer: entries})
}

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
	"github.com/snakeproof/snakeproof/internal/store/copies"
	"github.com/snakeproof/snakeproof/internal/store/journal"
	"github.com/snakeproof/snakeproof/internal/store/leaderboards"
	"github.com/snakeproof/snakeproof/internal/store/runs"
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

func idOf(kind string, n int64) string {
	hash := sha256.Sum256(fmt.Append(nil, kind, n))
	return strings.ToLower(base32.StdEncoding.EncodeToString(hash[:])[:26])
}

// seed raises the number of players, each with one ranked run, from have to want. It stores them
// directly, since a million submissions would take far longer than the measurement.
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
		err := db.Writes.Write(ctx, func(tx *store.Tx) error {
			return seedPlayers(tx, games, have+1, min(step, want-have))
		})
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
	records, entries, now := make([]*runs.Record, n), make([]leaderboards.Entry, n), tx.Now()
	playerIDs, leaderboard := make([]string, n), leaderboards.Main(model.BoardSeason(board), model.Human)
	for i := range n {
		seq, g := int64(first+i), &games[(first+i)%len(games)]
		r := &runs.Record{Canonical: g.canonical, Packed: store.Pack(g.canonical),
			Digest: g.digest, Hashes: copies.Hashes{Fingerprint: []byte{}}}
		r.Seq, r.ID, r.Player.Seq, r.Player.ID = seq, idOf("run", seq), seq, idOf("player", seq)
		r.Season.Seq = model.BoardSeason(board)
		r.Board, r.Game, r.Clock, r.Result = board, g.number, replay.Steady, g.result
		r.Status, r.SubmittedAt, r.NotLive, r.NotRefereed = model.Verified, now, model.NoTicket, model.NotLive
		records[i], playerIDs[i] = r, r.Player.ID
		entries[i] = leaderboards.Entry{
			Slot:     leaderboards.Slot{Player: seq, Leaderboard: leaderboard},
			Position: leaderboards.Position{Key: leaderboards.KeyOf(g.result.Length, g.result.LastAppleTick), Run: seq},
		}

		// A row of the journal for each run is the costliest case for the log.
		e := journal.RunEvent(tx, event.RunAccepted, &r.Run)
		e.At, e.Division, e.ReplaySHA256 = now, string(model.Human), hex.EncodeToString(g.digest[:])
		e.Board, e.Game, e.Clock, e.Result = r.Board, r.Game, r.Clock, r.Result
		journal.Public.Append(tx, e)
	}
	tx.Queue(`
		INSERT INTO players (seq, id, name, name_key, name_skeleton, division, token_hash, created_at)
		OVERRIDING SYSTEM VALUE
		SELECT $1::bigint + n - 1, id, id, id, id, 'human', sha256(id::bytea), $3
		FROM unnest($2::text[]) WITH ORDINALITY AS p (id, n)`, first, playerIDs, now)
	runs.Insert(tx, records)
	return leaderboards.Apply(tx, leaderboards.Change{Offer: entries})
}

package leaderboards

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

const maxListedPlayers = 200

// Listing is a part of a leaderboard.
type Listing struct {
	View
	// Total counts the entries of the whole leaderboard.
	Total      int
	Entries    []Listed
	Prev, Next string
}

// Listed is a player's best run on a leaderboard.
type Listed struct {
	Rank                         int
	PlayerID, PlayerName, RunID  string
	Game                         uint32
	Score, Length, LastAppleTick int
	Outcome                      engine.Outcome
	Flags                        []model.Flag
	Live, Refereed, Reviewed     bool
	SubmittedAt                  time.Time
}

// Read returns the page that the query asked for, from the replica if there is one.
func (v View) Read(ctx context.Context, db *store.DB) (Listing, error) {
	v.Division = cmp.Or(v.Division, model.Human)
	read, err := Seek(v.leaderboard(), v.Page)
	if v.Players != nil {
		read, err = v.amongPlayers()
	}
	if err != nil {
		return Listing{}, err
	}
	return store.ReadLagging(ctx, db, func(tx *store.Tx) (Listing, error) {
		page, err := read(tx)
		if err != nil {
			return Listing{}, err
		}
		return v.describe(tx, page)
	})
}

func (v View) amongPlayers() (func(*store.Tx) (Page, error), error) {
	if len(v.Players) > maxListedPlayers {
		return nil, model.Refuse(model.InvalidParameter,
			"players has %d ids: give at most %d", len(v.Players), maxListedPlayers)
	}
	if v.Page.Cursor != "" {
		return nil, model.Refuse(model.InvalidParameter,
			"cursor does not go with players, whose entries all come on one page")
	}
	ids := slices.DeleteFunc(slices.Clone(v.Players), func(id string) bool { return !model.IsID(id) })
	return func(tx *store.Tx) (Page, error) {
		players, err := accounts.Seqs(tx, ids)
		if err != nil {
			return Page{}, err
		}
		return Among(tx, v.leaderboard(), players)
	}, nil
}

var errNotRanked = model.Refuse(model.NotRanked,
	"this player has no entry on this leaderboard: that takes a verified run with at least one apple")

// Around returns a player's entry with up to n entries on each side, always from the primary. The division is by
// default the player's.
func (v View) Around(ctx context.Context, db *store.DB, playerID string, n int) (Listing, error) {
	return store.Read(ctx, db.Reads, func(tx *store.Tx) (Listing, error) {
		player, err := accounts.ByID(tx, playerID, accounts.NoLock)
		if errors.Is(err, accounts.ErrNoPlayer) {
			err = model.Refuse(model.NotRanked, "there is no player with this id")
		}
		if err != nil {
			return Listing{}, err
		}
		v.Division = cmp.Or(v.Division, player.Division)
		page, err := Around(tx, Slot{Player: player.Seq, Leaderboard: v.leaderboard()}, n)
		if err != nil || len(page.Entries) == 0 {
			return Listing{}, cmp.Or(err, errNotRanked)
		}
		return v.describe(tx, page)
	})
}

// describe fills a page's entries from their runs and players. It reads only the columns that an entry shows.
func (v View) describe(tx *store.Tx, ranked Page) (page Listing, err error) {
	page = Listing{View: v, Total: ranked.Total}
	page.Prev, page.Next = Cursors(v.leaderboard(), ranked)
	page.Entries, err = store.Rows(tx, func(e *Listed) []any {
		return []any{
			&e.Rank, &e.PlayerID, &e.PlayerName, &e.RunID, &e.Game, &e.Score, &e.Length, &e.LastAppleTick, (*string)(&e.Outcome),
			&e.Flags, &e.Live, &e.Refereed, &e.Reviewed, &e.SubmittedAt,
		}
	}, `
		SELECT e.rank, p.id, p.name, r.id, r.game, r.score, r.length, r.last_apple_tick, r.outcome,
			nullif(r.flags, '[]'), r.not_live_reason IS NULL, r.not_refereed_reason IS NULL, r.reviewed, r.submitted_at
		FROM unnest($1::bigint[], $2::bigint[]) AS e (run, rank),
		LATERAL (SELECT * FROM runs WHERE seq = e.run LIMIT 1) r,
		LATERAL (SELECT id, name FROM players WHERE seq = r.player LIMIT 1) p`,
		xslices.Map(ranked.Entries, func(e Ranked) int64 { return e.Run }),
		xslices.Map(ranked.Entries, func(e Ranked) int64 { return int64(e.Rank) }))
	return page, err
}

package leaderboards

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/snakeproof/snakeproof/internal/fairplay/tickets"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
	"github.com/snakeproof/snakeproof/replay"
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
	Clock                        replay.Clock
	Score, Length, LastAppleTick int
	Outcome                      engine.Outcome
	Flags                        []model.Flag
	Live, Refereed, Reviewed     bool
	SubmittedAt                  time.Time
}

// Read returns the page that the query asked for.
func (v View) Read(tx *store.Tx) (Listing, error) {
	read, err := Seek(v.leaderboard(), v.Page)
	if v.Players != nil {
		read, err = v.amongPlayers, nil
	}
	if err != nil {
		return Listing{}, err
	}
	page, err := read(tx)
	if err != nil {
		return Listing{}, err
	}
	return v.listing(tx, page)
}

func (v View) amongPlayers(tx *store.Tx) (Page, error) {
	if len(v.Players) > maxListedPlayers {
		return Page{}, model.Refuse(model.InvalidParameter,
			"players has %d ids: give at most %d", len(v.Players), maxListedPlayers)
	}
	if v.Page.Cursor != "" {
		return Page{}, model.Refuse(model.InvalidParameter,
			"cursor does not go with players, whose entries all come on one page")
	}
	players, err := accounts.Seqs(tx,
		slices.DeleteFunc(slices.Clone(v.Players), func(id string) bool { return !model.IsID(id) }))
	if err != nil {
		return Page{}, err
	}
	return Among(tx, v.leaderboard(), players)
}

// Window returns a player's entry with up to n entries on each side. The division is by default the player's.
// If there is no entry, their latest runs help to say why.
func Window(tx *store.Tx, dealer *tickets.Dealer, q Query, playerID string, n int, latest LatestRuns) (Listing, error) {
	v, err := Resolve(tx, dealer, q)
	if err != nil {
		return Listing{}, err
	}
	player, err := accounts.ByID(tx, playerID, accounts.NoLock)
	if errors.Is(err, accounts.ErrNoPlayer) {
		err = model.Refuse(model.NotRanked, "there is no player with this id")
	}
	if err != nil {
		return Listing{}, err
	}
	v.Division = cmp.Or(q.Division, player.Division)
	page, err := Around(tx, Slot{Player: player.Seq, Leaderboard: v.leaderboard()}, n)
	if err == nil && len(page.Entries) == 0 {
		err = v.refuseUnranked(tx, player, latest)
	}
	if err != nil {
		return Listing{}, err
	}
	return v.listing(tx, page)
}

func (v View) listing(tx *store.Tx, ranked Page) (page Listing, err error) {
	page = Listing{View: v, Total: ranked.Total}
	page.Prev, page.Next = Cursors(v.leaderboard(), ranked)
	page.Entries, err = describe(tx, ranked.Entries)
	return page, err
}

// describe fills entries from their runs and players. It reads only the columns that an entry shows.
func describe(tx *store.Tx, entries []Ranked) ([]Listed, error) {
	return store.Rows(tx, func(e *Listed) []any {
		return []any{
			&e.Rank, &e.PlayerID, &e.PlayerName, &e.RunID, &e.Game, &e.Score, &e.Length, &e.LastAppleTick,
			(*string)(&e.Outcome), &e.Flags, &e.Live, &e.Refereed, &e.Reviewed, &e.SubmittedAt, (*string)(&e.Clock),
		}
	}, `
		SELECT e.rank, p.id, p.name, r.id, r.game, r.score, r.length, r.last_apple_tick, r.outcome, nullif(r.flags, '[]'),
			r.not_live_reason IS NULL, r.not_refereed_reason IS NULL, r.reviewed, r.submitted_at, r.clock
		FROM unnest($1::bigint[], $2::bigint[]) AS e (run, rank),
		LATERAL (SELECT * FROM runs WHERE seq = e.run LIMIT 1) r,
		LATERAL (SELECT id, name FROM players WHERE seq = r.player LIMIT 1) p`,
		xslices.Map(entries, func(e Ranked) int64 { return e.Run }),
		xslices.Map(entries, func(e Ranked) int64 { return int64(e.Rank) }))
}

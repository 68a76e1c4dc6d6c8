package competitions

import (
	"slices"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/paging"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
	"github.com/snakeproof/snakeproof/internal/store/leaderboards"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

const maxListedPlayers = 200

// Standing is a total with its rank.
type Standing struct {
	Total
	Rank int
	// PlayerName is empty once the player is deleted.
	PlayerName string
}

// Page is a part of a competition's standings.
type Page struct {
	// Total counts all the entries.
	Total      int
	Entries    []Standing
	Prev, Next string
}

// Standings returns a page of the standings or, if playerIDs is not nil, those players' entries.
func Standings(tx *store.Tx, c *model.Competition, r paging.Request, playerIDs []string) (Page, error) {
	ranked, err := rankedPage(tx, leaderboards.OfCompetition(c), r, playerIDs)
	if err != nil {
		return Page{}, err
	}
	return describe(tx, c, ranked, withoutRounds)
}

// StandingsAround returns a page that has a player in its middle, or no entries if they have no place.
func StandingsAround(tx *store.Tx, c *model.Competition, playerID string, r paging.Request) (Page, error) {
	player, err := accounts.ByID(tx, playerID, accounts.NoLock)
	if err != nil {
		return Page{}, err
	}
	slot := leaderboards.Slot{Player: player.Seq, Leaderboard: leaderboards.OfCompetition(c)}
	ranked, err := leaderboards.Around(tx, slot, (r.Size()-1)/2)
	if err != nil {
		return Page{}, err
	}
	return describe(tx, c, ranked, withoutRounds)
}

const withoutRounds = sumColumns + `, NULL::integer[]`

// describe gives each entry those columns of its total. A cancelled competition has no standings.
func describe(tx *store.Tx, c *model.Competition, ranked leaderboards.Page, columns string) (page Page, err error) {
	if c.Cancelled {
		return page, nil
	}
	page.Total = ranked.Total
	page.Prev, page.Next = leaderboards.Cursors(leaderboards.OfCompetition(c), ranked)
	fields := func(s *Standing) []any { return append(totalFields(&s.Total), &s.Rank, &s.PlayerName) }
	page.Entries, err = store.Rows(tx, fields, `
		SELECT t.*, e.rank, coalesce((SELECT name FROM players WHERE seq = e.player AND NOT deleted), '')
		FROM unnest($2::bigint[], $3::bigint[]) AS e (player, rank), `+storedTotal(columns), c.Seq,
		xslices.Map(ranked.Entries, func(e leaderboards.Ranked) int64 { return e.Player }),
		xslices.Map(ranked.Entries, func(e leaderboards.Ranked) int64 { return int64(e.Rank) }))
	return page, err
}

func rankedPage(
	tx *store.Tx, leaderboard leaderboards.Leaderboard, r paging.Request, playerIDs []string,
) (none leaderboards.Page, err error) {
	switch {
	case playerIDs == nil:
		read, err := leaderboards.Seek(leaderboard, r)
		if err != nil {
			return none, err
		}
		return read(tx)
	case len(playerIDs) > maxListedPlayers:
		return none, model.Refuse(model.InvalidParameter,
			"players has %d ids: give at most %d", len(playerIDs), maxListedPlayers)
	case r.Cursor != "":
		return none, model.Refuse(model.InvalidParameter,
			"cursor does not go with players, whose entries all come on one page")
	}
	wellFormed := slices.DeleteFunc(slices.Clone(playerIDs), func(id string) bool { return !model.IsID(id) })
	players, err := accounts.Seqs(tx, wellFormed)
	if err != nil {
		return none, err
	}
	return leaderboards.Among(tx, leaderboard, players)
}

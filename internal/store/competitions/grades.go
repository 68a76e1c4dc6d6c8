package competitions

import (
	"slices"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/paging"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/leaderboards"
)

// Grade is an entrant's row in the grade sheet. One who has no place has a Rank of 0.
type Grade struct {
	Standing
	ExternalID string
}

// ScoreIn returns the score in a round, if it was played.
func (g Grade) ScoreIn(round int) (score int, played bool) {
	if round > len(g.RoundScores) {
		return 0, false
	}
	return g.RoundScores[round-1], g.RoundScores[round-1] != NotPlayed
}

// GradeSheet returns the whole standings and then, by name, the entrants who have no place. Of those, only a moderator
// gets the banned, or any in a private competition. If playerIDs is not nil, it has only them. admit is told the
// sheet's size, and may refuse it.
func GradeSheet(
	tx *store.Tx, c *model.Competition, by model.Caller, playerIDs []string, admit func(bytes int) error,
) (sheet []Grade, err error) {
	var size int
	err = tx.Row(`SELECT count(*) FROM entrants WHERE competition = $1`, c.Seq).Scan(&size)
	if err != nil || c.Cancelled {
		return nil, err
	}
	const bytesEach, bytesPerRound = 400, 8
	if err := admit(size * (bytesEach + bytesPerRound*c.Rounds)); err != nil {
		return nil, err
	}
	entrants, err := store.Rows(tx, func(g *Grade) []any { return []any{&g.PlayerID, &g.PlayerName, &g.ExternalID} }, `
		SELECT p.id, p.name, CASE WHEN $2 THEN coalesce(p.external_id, '') ELSE '' END`+stillEntered+`
			AND ($2 OR NOT (p.banned OR $3)) ORDER BY p.name_key`, c.Seq, by.Moderates(), c.Private())
	if err != nil {
		return nil, err
	}
	unplaced := make(map[string]string, len(entrants)) // Their external ids, by their own.
	for _, e := range entrants {
		unplaced[e.PlayerID] = e.ExternalID
	}
	for request, more := (paging.Request{Limit: paging.MaxLimit}), true; more; more = request.Cursor != "" {
		ranked, err := rankedPage(tx, leaderboards.OfCompetition(c), request, playerIDs)
		if err != nil {
			return nil, err
		}
		page, err := describe(tx, c, ranked, totalColumns)
		if err != nil {
			return nil, err
		}
		for _, s := range page.Entries {
			sheet = append(sheet, Grade{s, unplaced[s.PlayerID]})
			delete(unplaced, s.PlayerID)
		}
		request.Cursor = page.Next
	}
	return append(sheet, slices.DeleteFunc(entrants, func(e Grade) bool {
		_, isUnplaced := unplaced[e.PlayerID]
		return !isUnplaced || playerIDs != nil && !slices.Contains(playerIDs, e.PlayerID)
	})...), nil
}

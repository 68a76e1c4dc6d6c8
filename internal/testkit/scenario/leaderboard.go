package scenario

import (
	"slices"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
)

// PageThrough reads a leaderboard forward to its end, checks that the way back is the same, and returns its entries.
func (s Instance) PageThrough(board engine.Board, q Query) (entries []client.Entry) {
	s.T.Helper()
	read := func() client.Leaderboard { return Try(s.Client.Leaderboard(s.Ctx, board, q)).Must(s.T) }
	pages := []client.Leaderboard{read()}
	Equal(s.T, "the first prev_cursor", pages[0].PrevCursor, "")
	for q.Cursor = pages[0].NextCursor; q.Cursor != ""; q.Cursor = pages[len(pages)-1].NextCursor {
		pages = append(pages, read())
	}
	at := pages[len(pages)-1]
	for _, want := range slices.Backward(pages[:len(pages)-1]) {
		q.Cursor = at.PrevCursor
		at = read()
		Equal(s.T, "a page on the way back", at.Entries, want.Entries)
	}
	Equal(s.T, "the last prev_cursor on the way back", at.PrevCursor, "")
	for _, page := range pages {
		entries = append(entries, page.Entries...)
	}
	for _, page := range pages {
		Equal(s.T, "total", page.Total, len(entries))
	}
	return entries
}

// Ladder enters players from the best to the worst, with no ties.
func (s Instance) Ladder(names ...string) (players []Player) {
	s.T.Helper()
	for i, name := range names {
		p, _ := s.Entrant(name, Eat(len(names)-i))
		players = append(players, p)
	}
	return players
}

package leaderboards

import (
	"github.com/snakeproof/snakeproof/internal/model/paging"
	"github.com/snakeproof/snakeproof/internal/store"
)

const list paging.List = 'e'

// The directions in which a cursor reads.
const (
	forward int64 = iota
	backward
)

// Cursors returns the cursors that lead from a page of a leaderboard to its neighbours. One is empty at that end.
func Cursors(leaderboard Leaderboard, page Page) (prev, next string) {
	cursor := func(direction int64, at *Position) string {
		if at == nil {
			return ""
		}
		return list.Cursor(int64(leaderboard), direction, int64(at.Key), at.Run)
	}
	return cursor(backward, page.Prev), cursor(forward, page.Next)
}

// Seek returns the read of the page that a request asks for.
func Seek(leaderboard Leaderboard, r paging.Request) (func(*store.Tx) (Page, error), error) {
	read, at := From, Position{}
	if r.Cursor != "" {
		place, err := list.Parse(r.Cursor)
		if err != nil || len(place) != 4 || place[0] != int64(leaderboard) {
			return nil, paging.ErrBadCursor
		}
		if at = (Position{Key: SortKey(place[2]), Run: place[3]}); place[1] == backward {
			read = Before
		}
	}
	return func(tx *store.Tx) (Page, error) { return read(tx, leaderboard, at, r.Size()) }, nil
}

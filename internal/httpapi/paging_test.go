package httpapi_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
)

// pageThrough reads a leaderboard forward to its end, checks that the way back is the same, and returns its entries.
func (s instance) pageThrough(board engine.Board, q query) (entries []client.Entry) {
	s.t.Helper()
	read := func() client.Leaderboard { return try(s.Client.Leaderboard(s.ctx, board, q)).must(s.t) }
	pages := []client.Leaderboard{read()}
	equal(s.t, "the first prev_cursor", pages[0].PrevCursor, "")
	for q.Cursor = pages[0].NextCursor; q.Cursor != ""; q.Cursor = pages[len(pages)-1].NextCursor {
		pages = append(pages, read())
	}
	at := pages[len(pages)-1]
	for _, want := range slices.Backward(pages[:len(pages)-1]) {
		q.Cursor = at.PrevCursor
		at = read()
		equal(s.t, "a page on the way back", at.Entries, want.Entries)
	}
	equal(s.t, "the last prev_cursor on the way back", at.PrevCursor, "")
	for _, page := range pages {
		entries = append(entries, page.Entries...)
	}
	for _, page := range pages {
		equal(s.t, "total", page.Total, len(entries))
	}
	return entries
}

func TestPagingThroughATieListsEachPlayerOnce(t *testing.T) {
	s := start(t)
	var ids []string
	for i := range 250 {
		p, _ := s.entrant(fmt.Sprint("adder ", i), eat(1))
		ids = append(ids, p.ID)
	}
	s.entrant("mamba", eat(2))
	s.entrant("krait", plan{apples: 1, laps: 1}.play())

	entries := s.pageThrough(small, query{Limit: 7})

	equal(t, "ranks", each(entries, func(e client.Entry) int { return e.Rank }), slices.Concat([]int{1}, slices.Repeat([]int{2}, 250), []int{252}))
	equal(t, "the tied players", each(entries[1:251], func(e client.Entry) string { return e.Player.ID }), ids)
	equal(t, "the default page", s.leaderboard(query{}).Entries, entries[:50])
	equal(t, "the largest page", s.leaderboard(query{Limit: 1000}).Entries, entries)
	equal(t, "200 friends", s.leaderboard(query{Players: ids[50:]}).Entries, entries[51:251])
	equal(t, "the client's walk", all(t, s.Client.AllEntries(s.ctx, small, query{Limit: 100})), entries)
}

// ladder enters players from the best to the worst, with no ties.
func (s instance) ladder(names ...string) (players []player) {
	s.t.Helper()
	for i, name := range names {
		p, _ := s.entrant(name, eat(len(names)-i))
		players = append(players, p)
	}
	return players
}

func TestACursorKeepsItsPlaceOnAMovingLeaderboard(t *testing.T) {
	s := start(t)
	players := s.ladder("a", "b", "c", "d")
	next := query{Limit: 2, Cursor: s.leaderboard(query{Limit: 2}).NextCursor}

	s.entrant("top", eat(6))
	s.entrant("tied", eat(3))
	did(players[1].api.DeletePlayer(s.ctx, players[1].ID)).must(t)

	equal(t, "the next page", ranking(s.another().leaderboard(next)), "3 tied, 4 c")
}

func TestAWindowMissesNoNeighbour(t *testing.T) {
	s := start(t)
	players := s.ladder("a", "b", "c", "d", "e")
	for _, test := range []struct {
		player, around int
		before, want   string
		after          string
	}{
		{0, 1, "", "1 a, 2 b", "3 c, 4 d, 5 e"},
		{1, 2, "", "1 a, 2 b, 3 c, 4 d", "5 e"},
		{2, 0, "1 a, 2 b", "3 c", "4 d, 5 e"},
		{2, 500, "", "1 a, 2 b, 3 c, 4 d, 5 e", ""},
		{4, 1, "1 a, 2 b, 3 c", "4 d, 5 e", ""},
	} {
		window := try(s.Client.Window(s.ctx, small, players[test.player].ID, test.around, query{})).must(t)
		follow := func(cursor client.Cursor) string {
			if cursor == "" {
				return ""
			}
			return ranking(s.leaderboard(query{Cursor: cursor}))
		}
		equal(t, "the window, with the pages beside it",
			[]string{follow(window.PrevCursor), ranking(window), follow(window.NextCursor)}, []string{test.before, test.want, test.after})
		equal(t, "total", window.Total, 5)
	}
	try(s.Client.Window(s.ctx, small, s.register("idle").ID, 1, query{})).refused(t, "not_ranked")
	try(s.Client.Window(s.ctx, small, players[0].ID, 1, query{Live: true})).refused(t, "not_ranked")
}

func TestAWindowIsInThePlayersOwnDivision(t *testing.T) {
	s := start(t)
	s.entrant("adder", eat(2))
	viper := s.registerIn(client.Bot, "viper")
	s.submit(viper, eat(1))

	window := try(s.Client.Window(s.ctx, small, viper.ID, 5, query{})).must(t)

	equal(t, "the window", ranking(window), "1 viper")
	equal(t, "division", window.Division, client.Bot)
	try(s.Client.Window(s.ctx, small, viper.ID, 5, query{Division: client.Human})).refused(t, "not_ranked")
}

func TestAPlayersRunsComeNewestFirst(t *testing.T) {
	s := start(t)
	adder := s.register("adder")
	s.entrant("mamba", eat(1))
	want := []string{s.submit(adder, eat(2)).ID, s.reject(adder, eat(1)), s.submit(adder, eat(0)).ID, s.submit(adder, eat(3)).ID}
	slices.Reverse(want)

	first := try(s.Client.Runs(s.ctx, adder.ID, client.Page{Limit: 2})).must(t)
	s.submit(adder, eat(4))
	second := try(s.Client.Runs(s.ctx, adder.ID, client.Page{Limit: 2, Cursor: first.NextCursor})).must(t)

	equal(t, "runs", each(append(first.Runs, second.Runs...), func(r client.Run) string { return r.ID }), want)
	equal(t, "the last cursor", second.NextCursor, "")
}

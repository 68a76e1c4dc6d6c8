package leaderboards_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func TestPagingThroughATieListsEachPlayerOnce(t *testing.T) {
	s := Start(t)
	var ids []string
	for i := range 250 {
		p, _ := s.Entrant(fmt.Sprint("adder ", i), Eat(1))
		ids = append(ids, p.ID)
	}
	s.Entrant("mamba", Eat(2))
	s.Entrant("krait", Plan{Apples: 1, Laps: 1}.Play())

	entries := s.PageThrough(Small, Query{Limit: 7})

	Equal(t, "ranks", Each(entries, func(e client.Entry) int { return e.Rank }),
		slices.Concat([]int{1}, slices.Repeat([]int{2}, 250), []int{252}))
	Equal(t, "the tied players", Each(entries[1:251], func(e client.Entry) string { return e.Player.ID }), ids)
	Equal(t, "the default page", s.Leaderboard(Query{}).Entries, entries[:50])
	Equal(t, "the largest page", s.Leaderboard(Query{Limit: 1000}).Entries, entries)
	Equal(t, "200 friends", s.Leaderboard(Query{Players: ids[50:]}).Entries, entries[51:251])
	Equal(t, "the client's walk", All(t, s.Client.AllEntries(s.Ctx, Small, Query{Limit: 100})), entries)
}

func TestACursorKeepsItsPlaceOnAMovingLeaderboard(t *testing.T) {
	s := Start(t)
	players := s.Ladder("a", "b", "c", "d")
	next := Query{Limit: 2, Cursor: s.Leaderboard(Query{Limit: 2}).NextCursor}

	s.Entrant("top", Eat(6))
	s.Entrant("tied", Eat(3))
	Did(players[1].API.DeletePlayer(s.Ctx, players[1].ID)).Must(t)

	Equal(t, "the next page", Ranking(s.Another().Leaderboard(next)), "3 tied, 4 c")
}

func TestAWindowMissesNoNeighbour(t *testing.T) {
	s := Start(t)
	players := s.Ladder("a", "b", "c", "d", "e")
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
		window := Try(s.Client.Window(s.Ctx, Small, players[test.player].ID, test.around, Query{})).Must(t)
		follow := func(cursor client.Cursor) string {
			if cursor == "" {
				return ""
			}
			return Ranking(s.Leaderboard(Query{Cursor: cursor}))
		}
		Equal(t, "the window, with the pages beside it",
			[]string{follow(window.PrevCursor), Ranking(window), follow(window.NextCursor)},
			[]string{test.before, test.want, test.after})
		Equal(t, "total", window.Total, 5)
	}
	Try(s.Client.Window(s.Ctx, Small, s.Register("idle").ID, 1, Query{})).Refused(t, "not_ranked")
	Try(s.Client.Window(s.Ctx, Small, players[0].ID, 1, Query{Live: true})).Refused(t, "not_ranked")
}

func TestAWindowIsInThePlayersOwnDivision(t *testing.T) {
	s := Start(t)
	s.Entrant("adder", Eat(2))
	viper := s.RegisterIn(client.Bot, "viper")
	s.Submit(viper, Eat(1))

	window := Try(s.Client.Window(s.Ctx, Small, viper.ID, 5, Query{})).Must(t)

	Equal(t, "the window", Ranking(window), "1 viper")
	Equal(t, "division", window.Division, client.Bot)
	Try(s.Client.Window(s.Ctx, Small, viper.ID, 5, Query{Division: client.Human})).Refused(t, "not_ranked")
}

func TestAPlayersRunsComeNewestFirst(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")
	s.Entrant("mamba", Eat(1))
	want := []string{
		s.Submit(adder, Eat(2)).ID, s.Reject(adder, Eat(1)), s.Submit(adder, Eat(0)).ID, s.Submit(adder, Eat(3)).ID,
	}
	slices.Reverse(want)

	first := Try(adder.API.Runs(s.Ctx, adder.ID, client.Page{Limit: 2})).Must(t)
	s.Submit(adder, Eat(4))
	second := Try(adder.API.Runs(s.Ctx, adder.ID, client.Page{Limit: 2, Cursor: first.NextCursor})).Must(t)

	Equal(t, "runs", Each(append(first.Runs, second.Runs...), func(r client.Run) string { return r.ID }), want)
	Equal(t, "the last cursor", second.NextCursor, "")
}

package leaderboards_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func TestRanksGoByScoreThenByLastApple(t *testing.T) {
	s := Start(t)
	s.Shows(Query{}, "")
	s.Entrant("slow", Plan{Apples: 1, Laps: 1}.Play())
	s.Entrant("zed", Eat(1))
	s.Entrant("long", Plan{Apples: 2, Laps: 3}.Play())
	_, tied := s.Entrant("asp", Parsed(t, Sample)) // the same apple on the same tick, then five ticks more

	s.Shows(Query{}, "1 long, 2 zed, 2 asp, 4 slow")
	Equal(t, "the rank in the answer", tied.Rank, new(2))
}

func TestEquallingYourBestChangesNothing(t *testing.T) {
	s := Start(t)
	adder, _ := s.Entrant("adder", Eat(1))
	s.Entrant("mamba", Eat(1))
	before := s.Leaderboard(Query{})

	again := s.Submit(adder, Parsed(t, Sample))

	Equal(t, "the leaderboard", s.Leaderboard(Query{}), before)
	Equal(t, "the answer", again, client.Submission{Run: again.Run, Rank: new(1), Created: true})
}

func TestOnlyABetterRunChangesALeaderboard(t *testing.T) {
	s := Start(t)
	s.Entrant("mamba", Eat(4))
	adder, _ := s.Entrant("adder", Eat(3))
	s.Entrant("krait", Eat(2))
	before := s.Leaderboard(Query{})

	worse := s.Submit(adder, Eat(1))
	Equal(t, "the leaderboard", s.Leaderboard(Query{}), before)
	Equal(t, "a worse run", worse, client.Submission{Run: worse.Run, Rank: new(2), Created: true})

	better := s.Submit(adder, Eat(5))
	s.Shows(Query{}, "1 adder, 2 mamba, 3 krait")
	Equal(t, "a better run", better, client.Submission{Run: better.Run, Rank: new(1), PersonalBest: true, Created: true})
}

func TestBoardsDivisionsAndGamesNeverMix(t *testing.T) {
	s := Start(t)
	adder, _ := s.Entrant("adder", Eat(1))
	s.Submit(adder, Plan{Game: 7, Apples: 3}.Play())
	s.Entrant("mamba", Plan{Clock: "blitz", Apples: 2}.Play())
	s.Entrant("krait", Plan{Board: Medium, Apples: 4}.Play())
	viper := s.RegisterIn(client.Bot, "viper")
	Equal(t, "the bot's rank", s.Submit(viper, Eat(1)).Rank, new(1))

	s.Shows(Query{}, "1 adder, 2 mamba")
	s.Shows(Query{Division: client.Human, Period: "all"}, "1 adder, 2 mamba")
	s.Shows(Query{Division: client.Bot}, "1 viper")
	s.Shows(Query{Game: 7}, "1 adder")
	s.Shows(Query{Game: 8}, "")
	Equal(t, "the other board", Ranking(Try(s.Client.Leaderboard(s.Ctx, Medium, Query{})).Must(t)), "1 krait")
	s.Clock.Advance(400 * Day)
	s.Shows(Query{Game: 914}, "1 mamba, 2 adder")
}

func TestFriendsKeepTheirRanksOnTheWholeLeaderboard(t *testing.T) {
	s := Start(t)
	s.Entrant("mamba", Eat(3))
	adder, _ := s.Entrant("adder", Eat(2))
	s.Entrant("cobra", Eat(2))
	krait, _ := s.Entrant("krait", Eat(1))
	idle := s.Register("idle")

	got := s.Leaderboard(Query{Players: []string{krait.ID, idle.ID, "nobody", adder.ID, krait.ID}})
	Equal(t, "friends", Ranking(got), "2 adder, 4 krait")
	Equal(t, "total and cursors", []any{got.Total, got.PrevCursor + got.NextCursor}, []any{4, client.Cursor("")})

	got = s.Leaderboard(Query{Players: []string{idle.ID}})
	Equal(t, "unranked friends", []any{Ranking(got), got.Total}, []any{"", 4})
	Equal(t, "no friends", Ranking(s.Leaderboard(Query{Players: []string{}})), "")
}

func TestAnUnrankedBoardHasNoLeaderboard(t *testing.T) {
	s := Start(t)
	adder, _ := s.Entrant("adder", Eat(1))
	unranked := engine.Board{Width: 14, Height: 14}
	Try(s.Client.Leaderboard(s.Ctx, unranked, Query{})).Refused(t, "board_not_ranked")
	Try(s.Client.Window(s.Ctx, unranked, adder.ID, 0, Query{})).Refused(t, "board_not_ranked")
	s.Get("/v1/leaderboards/large").Refused(t, http.StatusNotFound, "board_not_ranked")
}

func TestAnETagHoldsUntilItsPageChanges(t *testing.T) {
	s := Start(t)
	other := s.Another()
	adder, best := s.Entrant("adder", Eat(2))
	for i, path := range []string{"/v1/leaderboards/12x12", "/v1/leaderboards/12x12/players/" + adder.ID} {
		poll := func(on Instance, tags string) Answer {
			return on.Send(Request{Line: "GET " + path, Header: http.Header{"If-None-Match": {tags}}})
		}
		tag := s.Get(path).Header.Get("ETag")
		s.Submit(adder, Plan{Game: 7, Apples: 1}.Play())
		for _, tags := range []string{tag, `"other", ` + tag, "W/" + strings.TrimPrefix(tag, "W/")} {
			unchanged := poll(other, tags).Is(t, http.StatusNotModified)
			Equal(t, "ETag and body", unchanged.Header.Get("ETag")+unchanged.Body, tag)
		}
		for _, change := range []func(){
			func() { s.Entrant("mamba "+Show(i), Eat(1)) },
			func() { s.Change(adder, client.PlayerChange{Name: new("asp " + Show(i))}) },
			func() { s.SetStatus(best.ID, client.Disqualified) },
			func() { s.SetStatus(best.ID, client.Verified) },
		} {
			change()
			tag = poll(other, tag).Is(t, http.StatusOK).Header.Get("ETag")
		}
	}
}

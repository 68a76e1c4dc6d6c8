package httpapi_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
)

func TestRanksGoByScoreThenByLastApple(t *testing.T) {
	s := start(t)
	s.shows(query{}, "")
	s.entrant("slow", plan{apples: 1, laps: 1}.play())
	s.entrant("zed", eat(1))
	s.entrant("long", plan{apples: 2, laps: 3}.play())
	_, tied := s.entrant("asp", parsed(t, sample)) // the same apple on the same tick, then five ticks more

	s.shows(query{}, "1 long, 2 zed, 2 asp, 4 slow")
	equal(t, "the rank in the answer", tied.Rank, new(2))
}

func TestEquallingYourBestChangesNothing(t *testing.T) {
	s := start(t)
	adder, _ := s.entrant("adder", eat(1))
	s.entrant("mamba", eat(1))
	before := s.leaderboard(query{})

	again := s.submit(adder, parsed(t, sample))

	equal(t, "the leaderboard", s.leaderboard(query{}), before)
	equal(t, "the answer", again, client.Submission{Run: again.Run, Rank: new(1), Created: true})
}

func TestOnlyABetterRunChangesALeaderboard(t *testing.T) {
	s := start(t)
	s.entrant("mamba", eat(4))
	adder, _ := s.entrant("adder", eat(3))
	s.entrant("krait", eat(2))
	before := s.leaderboard(query{})

	worse := s.submit(adder, eat(1))
	equal(t, "the leaderboard", s.leaderboard(query{}), before)
	equal(t, "a worse run", worse, client.Submission{Run: worse.Run, Rank: new(2), Created: true})

	better := s.submit(adder, eat(5))
	s.shows(query{}, "1 adder, 2 mamba, 3 krait")
	equal(t, "a better run", better, client.Submission{Run: better.Run, Rank: new(1), PersonalBest: true, Created: true})
}

func TestBoardsDivisionsAndGamesNeverMix(t *testing.T) {
	s := start(t)
	adder, _ := s.entrant("adder", eat(1))
	s.submit(adder, plan{game: 7, apples: 3}.play())
	s.entrant("mamba", plan{clock: "blitz", apples: 2}.play())
	s.entrant("krait", plan{board: medium, apples: 4}.play())
	viper := s.registerIn(client.Bot, "viper")
	equal(t, "the bot's rank", s.submit(viper, eat(1)).Rank, new(1))

	s.shows(query{}, "1 adder, 2 mamba")
	s.shows(query{Division: client.Human, Period: "all"}, "1 adder, 2 mamba")
	s.shows(query{Division: client.Bot}, "1 viper")
	s.shows(query{Game: 7}, "1 adder")
	s.shows(query{Game: 8}, "")
	equal(t, "the other board", ranking(try(s.Client.Leaderboard(s.ctx, medium, query{})).must(t)), "1 krait")
	s.clock.Advance(400 * day)
	s.shows(query{Game: 914}, "1 mamba, 2 adder")
}

func TestFriendsKeepTheirRanksOnTheWholeLeaderboard(t *testing.T) {
	s := start(t)
	s.entrant("mamba", eat(3))
	adder, _ := s.entrant("adder", eat(2))
	s.entrant("cobra", eat(2))
	krait, _ := s.entrant("krait", eat(1))
	idle := s.register("idle")

	got := s.leaderboard(query{Players: []string{krait.ID, idle.ID, "nobody", adder.ID, krait.ID}})
	equal(t, "friends", ranking(got), "2 adder, 4 krait")
	equal(t, "total and cursors", []any{got.Total, got.PrevCursor + got.NextCursor}, []any{4, client.Cursor("")})

	got = s.leaderboard(query{Players: []string{idle.ID}})
	equal(t, "unranked friends", []any{ranking(got), got.Total}, []any{"", 4})
	equal(t, "no friends", ranking(s.leaderboard(query{Players: []string{}})), "")
}

func TestAnUnrankedBoardHasNoLeaderboard(t *testing.T) {
	s := start(t)
	adder, _ := s.entrant("adder", eat(1))
	unranked := engine.Board{Width: 14, Height: 14}
	try(s.Client.Leaderboard(s.ctx, unranked, query{})).refused(t, "board_not_ranked")
	try(s.Client.Window(s.ctx, unranked, adder.ID, 0, query{})).refused(t, "board_not_ranked")
	s.get("/v1/leaderboards/large").refused(t, http.StatusNotFound, "board_not_ranked")
}

func TestAnETagHoldsUntilItsPageChanges(t *testing.T) {
	s := start(t)
	other := s.another()
	adder, best := s.entrant("adder", eat(2))
	for i, path := range []string{"/v1/leaderboards/12x12", "/v1/leaderboards/12x12/players/" + adder.ID} {
		poll := func(on instance, tags string) answer {
			return on.send(request{line: "GET " + path, header: http.Header{"If-None-Match": {tags}}})
		}
		tag := s.get(path).header.Get("ETag")
		s.submit(adder, plan{game: 7, apples: 1}.play())
		for _, tags := range []string{tag, `"other", ` + tag, "W/" + strings.TrimPrefix(tag, "W/")} {
			unchanged := poll(other, tags).is(t, http.StatusNotModified)
			equal(t, "ETag and body", unchanged.header.Get("ETag")+unchanged.body, tag)
		}
		for _, change := range []func(){
			func() { s.entrant("mamba "+show(i), eat(1)) },
			func() { s.change(adder, client.PlayerChange{Name: new("asp " + show(i))}) },
			func() { s.setStatus(best.ID, client.Disqualified) },
			func() { s.setStatus(best.ID, client.Verified) },
		} {
			change()
			tag = poll(other, tag).is(t, http.StatusOK).header.Get("ETag")
		}
	}
}

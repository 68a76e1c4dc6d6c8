package httpapi_test

import (
	"net/url"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
)

func TestDaysAndWeeksTurnAtUTCMidnight(t *testing.T) {
	first := start(t)
	first.Stop()
	database := try(url.Parse(first.DatabaseURL)).must(t).Path[1:]
	try(first.database().Exec(first.ctx, "ALTER DATABASE "+database+" SET timezone = 'Pacific/Kiritimati'")).must(t)
	s := first.another()

	// A Monday, on which the last week of 2026 gives way to the first of 2027.
	midnight := time.Date(2027, time.January, 4, 0, 0, 0, 0, time.UTC).Local()
	s.clock.Set(midnight.Add(-time.Nanosecond))
	_, early := s.entrant("early", eat(1))
	s.shows(query{Period: "today"}, "1 early")
	s.clock.Set(midnight)
	s.entrant("late", eat(2))

	equal(t, "the early run's day", s.run(early.ID).SubmittedAt.Format(time.DateOnly), "2027-01-03")
	for period, want := range map[string]string{
		"2027-01-03": "1 early", "2026-W53": "1 early",
		"2027-01-04": "1 late", "2027-W01": "1 late", "today": "1 late", "this-week": "1 late",
		"2027-01-05": "", "2026-W52": "", "1999-12-31": "", "all": "1 late, 2 early",
	} {
		s.shows(query{Period: period}, want)
	}
	equal(t, "today's name", s.leaderboard(query{Period: "today"}).Period, "2027-01-04")
	equal(t, "this week's name", s.leaderboard(query{Period: "this-week"}).Period, "2027-W01")
	s.Check()
}

func TestEachPeriodHasItsOwnBest(t *testing.T) {
	s := start(t)
	adder, _ := s.entrant("adder", eat(3))
	s.clock.Advance(day)
	s.submit(adder, eat(1))
	s.entrant("mamba", eat(2))

	s.shows(query{Period: "2026-12-25"}, "1 adder")
	s.shows(query{Period: "today"}, "1 mamba, 2 adder")
	s.shows(query{Period: "this-week"}, "1 adder, 2 mamba")
}

func TestTheDailyDealClosesAtMidnight(t *testing.T) {
	s := start(t)
	deal := s.dailyGame()
	s.entrant("other", plan{game: deal ^ 1<<20, apples: 5}.play())
	adder, _ := s.entrant("adder", plan{game: deal, apples: 1}.play())
	s.shows(query{Daily: "today"}, "1 adder")
	today := s.leaderboard(query{Daily: "today"})
	equal(t, "the deal", []any{today.Daily, today.Game}, []any{"2026-12-25", deal})

	s.clock.Advance(day / 2)
	s.entrant("late", plan{game: deal, apples: 3}.play())
	s.submit(adder, plan{game: deal, apples: 2}.play())

	equal(t, "the closed leaderboard", s.leaderboard(query{Daily: "2026-12-25"}), today)
	s.shows(query{Daily: "today"}, "")
	s.shows(query{Game: deal}, "1 late, 2 adder")
}

func TestDailyDealsAreSharedButCannotBeForeseen(t *testing.T) {
	s := start(t)
	boards := func(on *client.Client, day string) []client.RankedBoard { return try(on.Boards(s.ctx, day)).must(t) }
	today := boards(s.Client, "")
	equal(t, "the highest scores", each(today, func(b client.RankedBoard) int { return b.MaxScore }), []int{10434, 32890, 80194, 405444})
	equal(t, "another instance's", boards(s.another().Client, ""), today)

	try(s.Client.Boards(s.ctx, "2026-12-26")).refused(t, "invalid_parameter")
	if early, err := s.Client.Leaderboard(s.ctx, small, query{Daily: "2026-12-26"}); err == nil && early.Game != 0 {
		t.Errorf("tomorrow's leaderboard gives its deal away: %s", show(early))
	}

	s.clock.Advance(day)
	equal(t, "yesterday's", boards(s.Client, "2026-12-25"), today)
	elsewhere := apitest.Start(t, apitest.WithClock(s.clock), apitest.WithService(func(c *service.Config) { c.AdminToken = s.AdminToken }))
	deals := map[uint32]bool{}
	for _, list := range [][]client.RankedBoard{today, boards(s.Client, ""), boards(elsewhere.Client, "")} {
		for _, b := range list {
			deals[b.DailyGame] = true
		}
	}
	equal(t, "distinct deals over boards, days and databases", len(deals), 12)
}

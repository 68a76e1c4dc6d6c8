package leaderboards_test

import (
	"net/url"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func TestDaysAndWeeksTurnAtUTCMidnight(t *testing.T) {
	first := Start(t)
	first.Stop()
	database := Try(url.Parse(first.DatabaseURL)).Must(t).Path[1:]
	Try(first.Database().Exec(first.Ctx, "ALTER DATABASE "+database+" SET timezone = 'Pacific/Kiritimati'")).Must(t)
	s := first.Another()

	// A Monday, on which the last week of 2026 gives way to the first of 2027.
	midnight := time.Date(2027, time.January, 4, 0, 0, 0, 0, time.UTC).Local()
	s.Clock.Set(midnight.Add(-time.Nanosecond))
	_, early := s.Entrant("early", Eat(1))
	s.Shows(Query{Period: "today"}, "1 early")
	s.Clock.Set(midnight)
	s.Entrant("late", Eat(2))

	Equal(t, "the early run's day", s.Run(early.ID).SubmittedAt.Format(time.DateOnly), "2027-01-03")
	for period, want := range map[string]string{
		"2027-01-03": "1 early", "2026-W53": "1 early",
		"2027-01-04": "1 late", "2027-W01": "1 late", "today": "1 late", "this-week": "1 late",
		"2027-01-05": "", "2026-W52": "", "1999-12-31": "", "all": "1 late, 2 early",
	} {
		s.Shows(Query{Period: period}, want)
	}
	Equal(t, "today's name", s.Leaderboard(Query{Period: "today"}).Period, "2027-01-04")
	Equal(t, "this week's name", s.Leaderboard(Query{Period: "this-week"}).Period, "2027-W01")
	s.Check()
}

func TestEachPeriodHasItsOwnBest(t *testing.T) {
	s := Start(t)
	adder, _ := s.Entrant("adder", Eat(3))
	s.Clock.Advance(Day)
	s.Submit(adder, Eat(1))
	s.Entrant("mamba", Eat(2))

	s.Shows(Query{Period: "2026-12-25"}, "1 adder")
	s.Shows(Query{Period: "today"}, "1 mamba, 2 adder")
	s.Shows(Query{Period: "this-week"}, "1 adder, 2 mamba")
}

func TestTheDailyDealClosesAtMidnight(t *testing.T) {
	s := Start(t)
	deal := s.DailyGame()
	s.Entrant("other", Plan{Game: deal ^ 1<<20, Apples: 5}.Play())
	adder, _ := s.Entrant("adder", Plan{Game: deal, Apples: 1}.Play())
	s.Shows(Query{Daily: "today"}, "1 adder")
	today := s.Leaderboard(Query{Daily: "today"})
	Equal(t, "the deal", []any{today.Daily, today.Game}, []any{"2026-12-25", deal})

	s.Clock.Advance(Day / 2)
	s.Entrant("late", Plan{Game: deal, Apples: 3}.Play())
	s.Submit(adder, Plan{Game: deal, Apples: 2}.Play())

	Equal(t, "the closed leaderboard", s.Leaderboard(Query{Daily: "2026-12-25"}), today)
	s.Shows(Query{Daily: "today"}, "")
	s.Shows(Query{Game: deal}, "1 late, 2 adder")
}

func TestDailyDealsAreSharedButCannotBeForeseen(t *testing.T) {
	s := Start(t)
	boards := func(on *client.Client, day string) []client.RankedBoard { return Try(on.Boards(s.Ctx, day)).Must(t) }
	today := boards(s.Client, "")
	Equal(t, "the highest scores", Each(today, func(b client.RankedBoard) int { return b.MaxScore }),
		[]int{10434, 32890, 80194, 405444})
	Equal(t, "another instance's", boards(s.Another().Client, ""), today)

	Try(s.Client.Boards(s.Ctx, "2026-12-26")).Refused(t, "invalid_parameter")
	if early, err := s.Client.Leaderboard(s.Ctx, Small, Query{Daily: "2026-12-26"}); err == nil && early.Game != 0 {
		t.Errorf("tomorrow's leaderboard gives its deal away: %s", Show(early))
	}

	s.Clock.Advance(Day)
	Equal(t, "yesterday's", boards(s.Client, "2026-12-25"), today)
	elsewhere := apitest.Start(t, apitest.WithClock(s.Clock),
		apitest.WithService(func(c *service.Config) { c.AdminToken = s.AdminToken }))
	deals := map[uint32]bool{}
	for _, list := range [][]client.RankedBoard{today, boards(s.Client, ""), boards(elsewhere.Client, "")} {
		for _, b := range list {
			deals[b.DailyGame] = true
		}
	}
	Equal(t, "distinct deals over boards, days and databases", len(deals), 12)
}

package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/recount"
	"github.com/snakeproof/snakeproof/internal/apitest"
)

const leaderboardPath = "/v1/leaderboards/12x12"

// fourPlayers fills a leaderboard with the ranks 1, 2, 2 and 4, and the scores 30, 15, 15 and 4.
func fourPlayers(t *testing.T, options ...apitest.Option) (*apitest.Service, []client.Run) {
	t.Helper()
	s := apitest.Start(t, options...)
	return s, []client.Run{enter(t, s, "adder", 8), enter(t, s, "boa", 6), enter(t, s, "cobra", 6), enter(t, s, "mamba", 4)}
}

// wantDifferences recounts a leaderboard, and checks for exactly these, each as "name field".
func wantDifferences(t *testing.T, address string, want ...string) recount.Report {
	t.Helper()
	o := verify(t, "", "leaderboard", "--json", address)
	var report recount.Report
	if err := json.Unmarshal([]byte(o.out), &report); err != nil {
		t.Fatalf("%v: %s%s", err, o.out, o.err)
	}
	var got []string
	for _, d := range report.Differences {
		got = append(got, d.Player.Name+" "+d.Field)
	}
	if !slices.Equal(got, want) || o.status != min(status(len(want)), differs) {
		t.Errorf("exit status %d with %q, want %q: %s", o.status, got, want, o.out)
	}
	return report
}

func TestAnHonestLeaderboardInEveryView(t *testing.T) {
	t.Parallel()
	clock := apitest.NewClock(time.Date(2026, 12, 31, 23, 0, 0, 0, time.UTC))
	s, runs := fourPlayers(t, apitest.WithClock(clock), apitest.Wrap(pagesOfTwo))
	clock.Advance(2 * time.Hour) // another day and year, in the same ISO week

	boards, err := s.Client.Boards(t.Context(), "")
	if err != nil {
		t.Fatal(err)
	}
	_, viper := s.Player("viper")
	play(t, viper, boards[0].DailyGame, 5)
	robot, err := s.Client.Register(t.Context(), client.Registration{Name: "robot", Division: client.Bot})
	if err != nil {
		t.Fatal(err)
	}
	play(t, s.Client.As(robot.Token), 1, 20)
	top, err := s.Client.Leaderboard(t.Context(), board12, client.LeaderboardQuery{Limit: 2})
	if err != nil {
		t.Fatal(err)
	}

	for view, want := range map[string]string{
		"":                                  "12x12, human division, all time: 5 entries",
		"?period=all&limit=1":               "all time: 5 entries",
		"?cursor=" + string(top.NextCursor): "all time: 5 entries",
		"?players=" + runs[3].Player.ID:     "all time: 5 entries",
		"/players/" + runs[2].Player.ID + "?around=1": "all time: 5 entries",
		"/players/" + robot.ID:                        "bot division, all time: 1 entry",
		"?division=bot":                               "bot division, all time: 1 entry",
		"?period=today":                               "2027-01-01: 1 entry",
		"?period=2026-12-31":                          "2026-12-31: 4 entries",
		"?period=this-week":                           "2026-W53: 5 entries",
		"?game=914":                                   "game 914: 4 entries",
		"?daily=today":                                "daily deal of 2027-01-01: 1 entry",
		"?live=true":                                  "live runs: 0 entries",
	} {
		verify(t, "", "leaderboard", s.URL+leaderboardPath+view).want(t, allWell, want+" recomputed, no differences\n")
	}
	verify(t, "", "leaderboard", s.URL+"/leaderboards/12x12").want(t, allWell, "5 entries")
	verify(t, "", "leaderboard", s.URL+"/leaderboards/13x13").want(t, invalid, "board_not_ranked")
	verify(t, "", "leaderboard", s.URL+leaderboardPath+"?game=1&period=today").want(t, invalid, "invalid_parameter")
}

func TestAScoreEditedInTheDatabaseIsCaught(t *testing.T) {
	t.Parallel()
	s, runs := fourPlayers(t)
	editDatabase(t, s, `UPDATE runs SET score = 9000 WHERE id = $1`, runs[3].ID)
	verify(t, "", "leaderboard", s.URL+leaderboardPath).want(t, differs,
		fmt.Sprintf("run %s by mamba: score is shown as 9000, and should be 4\n", runs[3].ID), "4 entries recomputed, 1 difference ")
}

func TestOtherEditsOfTheDatabaseAreCaught(t *testing.T) {
	t.Parallel()
	const (
		mamba    = `(SELECT seq FROM players WHERE name = 'mamba')`
		ofMambas = ` WHERE player = ` + mamba
	)
	for name, tc := range map[string]struct {
		sql, view string
		want      []string
	}{
		"a replay swapped for a worse one": {
			`UPDATE runs SET replay = (SELECT replay FROM runs` + ofMambas + `) WHERE score = 30`, "",
			[]string{"adder score", "adder length", "adder last_apple_tick", "adder apples", "adder ticks", "boa order", "adder rank", "boa rank", "cobra rank", "mamba rank"},
		},
		"a replay that is rejected": {`UPDATE runs SET replay = '` + inflated + `'` + ofMambas, "", []string{"mamba replay"}},
		"a replay that is invalid":  {`UPDATE runs SET replay = '` + strings.Replace(good, "12x12", "99x99", 1) + `'` + ofMambas, "", []string{"mamba replay"}},
		"a disqualified run":        {`UPDATE runs SET status = 'disqualified'` + ofMambas, "", []string{"mamba status"}},
		"a banned player":           {`UPDATE players SET banned = true WHERE seq = ` + mamba, "", []string{"mamba banned"}},
		"a bot among people":        {`UPDATE players SET division = 'bot' WHERE seq = ` + mamba, "", []string{"mamba division"}},
		"a run of last year":        {`UPDATE runs SET submitted_at = '2025-06-01'` + ofMambas, "?period=this-week", []string{"mamba submitted_at"}},
		"a tie out of order":        {`UPDATE runs SET submitted_at = '2025-06-01' WHERE player = (SELECT seq FROM players WHERE name = 'cobra')`, "", []string{"cobra order"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, _ := fourPlayers(t, apitest.WithClock(apitest.NewClock(time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC))))
			editDatabase(t, s, tc.sql)
			wantDifferences(t, s.URL+leaderboardPath+tc.view, tc.want...)
		})
	}
}

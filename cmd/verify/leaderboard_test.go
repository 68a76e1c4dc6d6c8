package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/fromlog"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/service/moderation"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
)

const leaderboardPath = "/v1/leaderboards/12x12"

// fourPlayers fills a leaderboard with the ranks 1, 2, 2 and 4, and the scores 30, 15, 15 and 4.
func fourPlayers(t *testing.T, options ...apitest.Option) (*apitest.Service, []client.Run) {
	t.Helper()
	s := apitest.Start(t, options...)
	return s, []client.Run{enter(t, s, "adder", 8), enter(t, s, "boa", 6), enter(t, s, "cobra", 6),
		enter(t, s, "mamba", 4)}
}

// wantDifferences verifies a leaderboard, and checks for exactly these, each as "name field".
func wantDifferences(t *testing.T, address string, want ...string) fromlog.Report {
	t.Helper()
	o := verify(t, "", "leaderboard", "--json", address)
	var report fromlog.Report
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
		"?refereed=true":                              "refereed runs: 0 entries",
		"?live=true":                                  "live runs: 0 entries",
	} {
		verify(t, "", "leaderboard", s.URL+leaderboardPath+view).want(t, allWell, want+" recomputed, no differences\n",
			"of the public log")
	}
	verify(t, "", "leaderboard", s.URL+"/leaderboards/12x12?fbclid=abc123").want(t, allWell, "5 entries", `"fbclid"`)
	verify(t, "", "leaderboard", s.URL+"/leaderboards/13x13").want(t, invalid, "board_not_ranked")
	verify(t, "", "leaderboard", s.URL+leaderboardPath+"?game=1&period=today").want(t, invalid, "invalid_parameter")
}

func TestAnHonestlyModeratedLeaderboard(t *testing.T) {
	t.Parallel()
	clock := apitest.NewClock(time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC))
	s, runs := fourPlayers(t, apitest.WithClock(clock))
	_, viper := s.Player("viper")
	play(t, viper, 7, 60)
	best := play(t, viper, 8, 61)
	clock.Advance(24 * time.Hour)
	play(t, viper, 7, 59) // a repeat, which does not count for today
	admin := s.Admin()
	testkit.Must(admin.SetRunStatus(t.Context(), best.ID, client.Disqualified, "a test"))(t)
	testkit.Must(admin.ChangePlayer(t.Context(), runs[0].Player.ID, client.PlayerChange{Banned: new(true)}))(t)
	testkit.Must(admin.ChangePlayer(t.Context(), runs[1].Player.ID, client.PlayerChange{Division: new(client.Bot)}))(t)
	testkit.Must(0, admin.DeletePlayer(t.Context(), runs[2].Player.ID))(t)

	for view, want := range map[string]int{"": 2, "?division=bot": 1, "?game=8": 0, "?period=today": 0} {
		if report := wantDifferences(t, s.URL+leaderboardPath+view); report.Entries != want {
			t.Errorf("%q has %d entries, want %d", view, report.Entries, want)
		}
	}
}

// rebuild brings the standings into line with an edit, as a careful cheat would.
func rebuild(t *testing.T, s *apitest.Service) {
	t.Helper()
	testkit.Must(s.Core.Checker(func(string) {}).Rebuild(t.Context()))(t)
}

func TestADishonestDatabaseIsCaught(t *testing.T) {
	t.Parallel()
	const adders = ` WHERE player = (SELECT seq FROM players WHERE name = 'adder')`
	for name, tc := range map[string]struct {
		sql     string
		rebuilt bool
		want    []string
	}{
		"a run removed":           {`DELETE FROM runs WHERE score = 4`, true, []string{"mamba entry"}},
		"a better run hidden":     {`UPDATE runs SET status = 'held' WHERE score = 30`, true, []string{"adder run"}},
		"a silent ban":            {`UPDATE players SET banned = true WHERE name = 'adder'`, true, []string{"adder entry"}},
		"a silent ban, half done": {`UPDATE players SET banned = true WHERE name = 'adder'`, false, []string{"adder banned"}},
		"a score changed":         {`UPDATE runs SET score = 9000 WHERE score = 4`, false, []string{"mamba score"}},
		"a replay swapped": {`UPDATE runs SET replay = (SELECT replay FROM runs WHERE score = 4)` + adders, false,
			[]string{"adder replay"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, runs := fourPlayers(t)
			play(t, s.Client.As(testkit.Must(s.Admin().ReplaceToken(t.Context(), runs[0].Player.ID))(t)), 5, 5)
			if editDatabase(t, s, tc.sql); tc.rebuilt {
				rebuild(t, s)
			}
			wantDifferences(t, s.URL+leaderboardPath, tc.want...)
		})
	}
}

func TestAFalseScoreInTheLogItselfIsCaught(t *testing.T) {
	t.Parallel()
	s, runs := fourPlayers(t)
	editDatabase(t, s, `UPDATE runs SET score = 31 WHERE id = $1`, runs[0].ID)
	rewriteLog(t, s, `"score":30`, `"score":31`)
	wantDifferences(t, s.URL+leaderboardPath, "adder score")
}

func omit(name string) func(*http.Request, *client.Leaderboard) {
	return func(_ *http.Request, page *client.Leaderboard) {
		page.Total--
		page.Entries = slices.DeleteFunc(page.Entries, func(e client.Entry) bool { return e.Player.Name == name })
	}
}

func TestADishonestProxyIsCaught(t *testing.T) {
	t.Parallel()
	s, runs := fourPlayers(t, apitest.Wrap(pagesOfTwo))
	cases := map[string]struct {
		change func(*http.Request, *client.Leaderboard)
		want   string
	}{
		"the last entry omitted": {omit("mamba"), "mamba entry"},
		"a tie not shared":       {changeEntry("cobra", func(e *client.Entry) { e.Rank = 3 }), "cobra rank"},
		"a player twice": {func(_ *http.Request, page *client.Leaderboard) {
			if page.NextCursor == "" {
				page.Entries = append(page.Entries, page.Entries[len(page.Entries)-1])
			}
		}, "mamba player"},
		"a live mark": {changeEntry("boa", func(e *client.Entry) { e.Live = true }), "boa live"},
		"the total":   {func(_ *http.Request, page *client.Leaderboard) { page.Total++ }, " total"},
		"an entry omitted only from the page that people see": {func(r *http.Request, page *client.Leaderboard) {
			if !r.URL.Query().Has("limit") {
				omit("adder")(r, page)
			}
		}, "adder entry at this address"},
		"an invented entry": {func(_ *http.Request, page *client.Leaderboard) {
			if page.NextCursor == "" {
				page.Entries = append(page.Entries,
					client.Entry{Rank: 5, RunID: "invented", Player: client.PlayerRef{ID: "invented", Name: "ghost"}})
			}
		}, "ghost run"},
		"a tie out of order": {func(_ *http.Request, page *client.Leaderboard) {
			for i, e := range page.Entries {
				if e.Rank == 2 {
					other := runs[map[string]int{"boa": 2, "cobra": 1}[e.Player.Name]]
					page.Entries[i].Player, page.Entries[i].RunID, page.Entries[i].SubmittedAt = other.Player, other.ID,
						other.SubmittedAt
				}
			}
		}, "boa order"},
	}
	// Each case mostly waits, so they all go at once.
	var all sync.WaitGroup
	for name, tc := range cases {
		all.Go(func() {
			t.Run(name, func(t *testing.T) { wantDifferences(t, lying(t, s, tc.change), tc.want) })
		})
	}
	all.Wait()
}

// meanwhile serves the leaderboard, and calls act before each request that it matches.
func meanwhile(t *testing.T, s *apitest.Service, matches func(*http.Request) bool, act func(n int)) string {
	t.Helper()
	var calls atomic.Int64
	return serve(t, func(w http.ResponseWriter, r *http.Request) {
		if matches(r) {
			act(int(calls.Add(1)))
		}
		s.Handler.ServeHTTP(w, r)
	})
}

func isLaterPage(r *http.Request) bool { return r.URL.Query().Has("cursor") }

func TestRunsThatPourInRaiseNoAlarmAndHideNothing(t *testing.T) {
	t.Parallel()
	s, runs := fourPlayers(t, apitest.Wrap(pagesOfTwo))
	mamba := s.Client.As(testkit.Must(s.Admin().ReplaceToken(t.Context(), runs[3].Player.ID))(t))
	address := meanwhile(t, s, isLaterPage, func(n int) {
		if n <= 8 {
			enter(t, s, fmt.Sprint("climber ", n), 9)
			play(t, mamba, uint32(n), 9+n) // from a page yet to be read to one that has been
		}
	})
	if report := wantDifferences(t, address); report.Log.Moved != 2 {
		t.Errorf("%d players moved, want mamba and one climber", report.Log.Moved)
	}
	editDatabase(t, s, `UPDATE players SET banned = true WHERE name = 'boa'`)
	rebuild(t, s)
	wantDifferences(t, address, "boa entry")
}

func TestModerationDuringTheCheckRaisesNoAlarm(t *testing.T) {
	t.Parallel()
	for name, when := range map[string]func(*http.Request) bool{
		"between pages":      isLaterPage,
		"before the replays": func(r *http.Request) bool { return r.URL.Path == "/v1/replays" },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, runs := fourPlayers(t, apitest.Wrap(pagesOfTwo))
			report := wantDifferences(t, meanwhile(t, s, when, func(n int) {
				if n == 1 {
					testkit.Must(0, s.Admin().DeletePlayer(t.Context(), runs[0].Player.ID))(t)
					testkit.Must(s.Admin().ChangePlayer(t.Context(), runs[1].Player.ID, client.PlayerChange{Banned: new(true)}))(t)
					testkit.Must(s.Admin().SetRunStatus(t.Context(), runs[3].ID, client.Disqualified, "a test"))(t)
				}
			}))
			if report.Log.Moved != 3 {
				t.Errorf("%d players moved, want 3", report.Log.Moved)
			}
		})
	}
}

func TestABanThatIsSlowToReachTheLeaderboardRaisesNoAlarm(t *testing.T) {
	t.Parallel()
	s, runs := fourPlayers(t)
	var banned model.Player
	testkit.Must(0, s.Core.DB.Writes.Write(t.Context(), func(tx *store.Tx) (err error) {
		banned, err = s.Core.Moderation.ChangePlayer(tx, model.Caller{Role: model.AdminRole}, runs[0].Player.ID,
			moderation.Change{Banned: new(true)})
		tx.Queue(`UPDATE jobs SET touched_at = 'infinity'`) // no instance takes it over
		return err
	}))(t)
	// The job ends only once verify has shown that it is waiting for it.
	address := meanwhile(t, s, func(r *http.Request) bool { return r.URL.Path == "/v1/log" }, func(n int) {
		if n == 16 {
			testkit.Must(0, s.Core.Moderation.Finish(t.Context(), banned.Seq))(t)
		}
	})
	if report := wantDifferences(t, address); report.Entries != 3 {
		t.Errorf("got %d entries, want 3", report.Entries)
	}
}

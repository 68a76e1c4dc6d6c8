package main

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
)

// withoutLog hides the routes that the first release does not have.
var withoutLog = apitest.Wrap(func(api http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, "/log") || r.URL.Path == "/v1/replays" {
			r.URL.Path = "/v1/nothing"
		}
		api.ServeHTTP(w, r)
	})
})

func TestWithoutALogItSaysWhatItCouldNotCheck(t *testing.T) {
	t.Parallel()
	s, _ := fourPlayers(t, withoutLog)
	verify(t, "", "leaderboard", s.URL+leaderboardPath).want(t, allWell, "4 entries recomputed, no differences", "not checked: whether an entry was left out")
	verify(t, "", "log", s.URL).want(t, invalid, "no public log")
}

func TestAScoreEditedInTheDatabaseIsCaught(t *testing.T) {
	t.Parallel()
	s, runs := fourPlayers(t, withoutLog)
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
			s, _ := fourPlayers(t, withoutLog, apitest.WithClock(apitest.NewClock(time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC))))
			editDatabase(t, s, tc.sql)
			wantDifferences(t, s.URL+leaderboardPath+tc.view, tc.want...)
		})
	}
}

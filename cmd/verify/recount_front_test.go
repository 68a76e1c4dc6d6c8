package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
)

// These tests put a proxy before a service with no log, to lie for it or to move it mid-read.

// pagesOfTwo makes a small leaderboard span pages.
func pagesOfTwo(api http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.URL.RawQuery = strings.Replace(r.URL.RawQuery, "limit=1000", "limit=2", 1)
		api.ServeHTTP(w, r)
	})
}

func serve(t *testing.T, front http.HandlerFunc) string {
	t.Helper()
	server := httptest.NewServer(front)
	t.Cleanup(server.Close)
	return server.URL + leaderboardPath
}

// lying serves the leaderboard with each page changed.
func lying(t *testing.T, s *apitest.Service, change func(*http.Request, *client.Leaderboard)) string {
	t.Helper()
	return serve(t, func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasPrefix(r.URL.Path, leaderboardPath) {
			s.Handler.ServeHTTP(w, r)
			return
		}
		honest := httptest.NewRecorder()
		s.Handler.ServeHTTP(honest, r)
		var page client.Leaderboard
		if err := json.Unmarshal(honest.Body.Bytes(), &page); err != nil {
			t.Error(err)
		}
		change(r, &page)
		if err := json.NewEncoder(w).Encode(page); err != nil {
			t.Error(err)
		}
	})
}

func changeEntry(name string, change func(*client.Entry)) func(*http.Request, *client.Leaderboard) {
	return func(_ *http.Request, page *client.Leaderboard) {
		for i := range page.Entries {
			if page.Entries[i].Player.Name == name {
				change(&page.Entries[i])
			}
		}
	}
}

func TestALyingLeaderboardIsCaught(t *testing.T) {
	t.Parallel()
	s, runs := fourPlayers(t, withoutLog, apitest.Wrap(pagesOfTwo))
	for name, tc := range map[string]struct {
		change func(*http.Request, *client.Leaderboard)
		view   string
		want   []string
	}{
		"a tie not shared":     {changeEntry("cobra", func(e *client.Entry) { e.Rank = 3 }), "", []string{"cobra rank"}},
		"no gap after a tie":   {changeEntry("mamba", func(e *client.Entry) { e.Rank = 3 }), "", []string{"mamba rank"}},
		"a run that is absent": {changeEntry("mamba", func(e *client.Entry) { e.RunID = "invented" }), "", []string{"mamba run"}},
		"another's run":        {changeEntry("cobra", func(e *client.Entry) { e.RunID, e.SubmittedAt = runs[1].ID, runs[1].SubmittedAt }), "", []string{"cobra player"}},
		"a live mark":          {changeEntry("boa", func(e *client.Entry) { e.Live = true }), "", []string{"boa live"}},
		"the total":            {func(_ *http.Request, page *client.Leaderboard) { page.Total++ }, "", []string{" total"}},
		"a player twice": {func(_ *http.Request, page *client.Leaderboard) {
			if page.Total++; page.NextCursor == "" {
				page.Entries = append(page.Entries, page.Entries[len(page.Entries)-1])
			}
		}, "", []string{"mamba player"}},
		"only the window": {func(r *http.Request, page *client.Leaderboard) {
			if strings.Contains(r.URL.Path, "/players/") {
				page.Entries[0].Rank = 1
			}
		}, "/players/" + runs[3].Player.ID, []string{"mamba rank at this address"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			wantDifferences(t, lying(t, s, tc.change)+tc.view, tc.want...)
		})
	}
}

func TestAnIgnoredFilterIsCaught(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t, withoutLog)
	enter(t, s, "adder", 5)
	address := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == leaderboardPath {
			r.URL.RawQuery = ""
		}
		s.Handler.ServeHTTP(w, r)
	})
	wantDifferences(t, address+"?live=true", "adder live")
	wantDifferences(t, address+"?game=7", "adder game")
	wantDifferences(t, address+"?daily=2020-01-01", "adder game", "adder submitted_at")
}

func TestALeaderboardThatCannotBeReadIsNotPassed(t *testing.T) {
	t.Parallel()
	s, _ := fourPlayers(t, withoutLog)
	endless := lying(t, s, func(_ *http.Request, page *client.Leaderboard) {
		page.Entries, page.NextCursor = nil, "more"
	})
	verify(t, "", "leaderboard", endless).want(t, invalid, "do not come to an end")

	withholding := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "/replay") {
			w.WriteHeader(http.StatusInternalServerError)
			return
		}
		s.Handler.ServeHTTP(w, r)
	})
	verify(t, "", "leaderboard", withholding).want(t, invalid, "could not be checked", "500")
}

// climbing serves the leaderboard, and has a new player take the lead before the
// second page of each of the first passes.
func climbing(t *testing.T, s *apitest.Service, passes int64) string {
	t.Helper()
	var seen atomic.Int64
	var turned atomic.Bool
	return serve(t, func(w http.ResponseWriter, r *http.Request) {
		if later := r.URL.Query().Has("cursor"); r.URL.Path == leaderboardPath && !turned.Swap(later) && later {
			if n := seen.Add(1); n <= passes {
				enter(t, s, fmt.Sprint("climber ", n), 10+int(n))
			}
		}
		s.Handler.ServeHTTP(w, r)
	})
}

func TestMovementIsNotADifference(t *testing.T) {
	t.Parallel()
	t.Run("a new leader mid-read", func(t *testing.T) {
		t.Parallel()
		s, _ := fourPlayers(t, withoutLog, apitest.Wrap(pagesOfTwo))
		if report := wantDifferences(t, climbing(t, s, 2)); report.Entries != 6 || report.Unsettled != 0 {
			t.Errorf("got %+v, want 6 entries, all settled", report)
		}
	})
	t.Run("a new leader in every pass", func(t *testing.T) {
		t.Parallel()
		s, _ := fourPlayers(t, withoutLog, apitest.Wrap(pagesOfTwo))
		verify(t, "", "leaderboard", climbing(t, s, 100)).want(t, allWell, "no differences", "warning: the leaderboard kept moving")
	})
	t.Run("which hides no wrong score", func(t *testing.T) {
		t.Parallel()
		s, runs := fourPlayers(t, withoutLog, apitest.Wrap(pagesOfTwo))
		editDatabase(t, s, `UPDATE runs SET score = 9000 WHERE id = $1`, runs[3].ID)
		wantDifferences(t, climbing(t, s, 100), "mamba score")
	})
	t.Run("a player deleted mid-read", func(t *testing.T) {
		t.Parallel()
		s, runs := fourPlayers(t, withoutLog)
		address := serve(t, func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path == "/v1/runs/"+runs[0].ID {
				if err := s.Admin().DeletePlayer(r.Context(), runs[0].Player.ID); err != nil {
					t.Error(err)
				}
			}
			s.Handler.ServeHTTP(w, r)
		})
		if report := wantDifferences(t, address); report.Entries != 3 || report.Unsettled != 0 {
			t.Errorf("got %+v, want 3 entries, all settled", report)
		}
	})
}

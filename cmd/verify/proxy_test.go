package main

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
)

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

func TestAnIgnoredFilterIsCaught(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	enter(t, s, "adder", 5)
	address := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == leaderboardPath {
			r.URL.RawQuery = ""
		}
		s.Handler.ServeHTTP(w, r)
	})
	wantDifferences(t, address+"?game=7", "adder run")
}

func TestALeaderboardThatCannotBeReadIsNotPassed(t *testing.T) {
	t.Parallel()
	s, _ := fourPlayers(t)
	endless := lying(t, s, func(_ *http.Request, page *client.Leaderboard) {
		page.Entries, page.NextCursor = nil, "more"
	})
	verify(t, "", "leaderboard", endless).want(t, invalid, "do not come to an end")

	withholding := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/v1/replays" {
			w.WriteHeader(http.StatusInternalServerError)
			return
		}
		s.Handler.ServeHTTP(w, r)
	})
	verify(t, "", "leaderboard", withholding).want(t, invalid, "could not be checked", "500")
}

func TestALeaderboardWithNoLogIsNotPassed(t *testing.T) {
	t.Parallel()
	s, stateFile := watched(t)
	for _, hidden := range []string{"log", "/v1/log", "/log/checkpoint", "/log/tile/"} {
		address := proxied(t, s, func(path string, answer *httptest.ResponseRecorder) {
			if strings.Contains(path, hidden) {
				answer.Code = http.StatusNotFound
			}
		}) + leaderboardPath
		verify(t, "", "leaderboard", address).want(t, invalid, "could not be checked")
		verify(t, "", "leaderboard", "--state", stateFile, address).want(t, invalid, "could not be checked")
	}
}

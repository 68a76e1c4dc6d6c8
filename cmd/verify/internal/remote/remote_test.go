package remote_test

import (
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/remote"
)

func TestARunsAddresses(t *testing.T) {
	asked := make(chan string, 1)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asked <- r.URL.RequestURI()
		http.NotFound(w, r)
	}))
	defer server.Close()
	for path, want := range map[string]string{
		"/runs/abc":                        "/v1/runs/abc",
		"/runs/abc/?tick=7#board":          "/v1/runs/abc",
		"/runs/abc/clip.gif?fbclid=abc123": "/v1/runs/abc",
		"/runs/abc/preview.png?a=%;b":      "/v1/runs/abc",
		"/v1/runs/abc":                     "/v1/runs/abc",
		"/v1/runs/abc/replay":              "/v1/runs/abc",
		"/games/snake/runs/abc":            "/games/snake/v1/runs/abc",
		"/v1/snake/v1/runs/replay":         "/v1/snake/v1/runs/replay",
	} {
		_, err := remote.Server{}.FetchRun(t.Context(), server.URL+path)
		if err == nil || !strings.Contains(err.Error(), "404") {
			t.Fatalf("%s: got error %v, want the server's 404", path, err)
		}
		if got := <-asked; got != want {
			t.Errorf("%s: asked for %s, want %s", path, got, want)
		}
	}
}

func TestParseLeaderboard(t *testing.T) {
	const mode = "12x12"
	for path, want := range map[string]remote.Leaderboard{
		"/leaderboards/12x12/?game=&live=false": {Mode: mode},
		"/v1/leaderboards/12x12?division=bot&live=true&period=today&daily=today&game=4294967295" +
			"&limit=7&cursor=c&players=a,b": {
			Mode: mode,
			Query: client.LeaderboardQuery{
				Division: client.Bot, Live: true, Period: "today", Daily: "today", Game: 1<<32 - 1, Limit: 7, Cursor: "c",
				Players: []string{"a", "b"},
			},
		},
		"/leaderboards/12x12?fbclid=a&game=7&utm_term=50%;off&fbclid=b": {
			Mode: mode, Query: client.LeaderboardQuery{Game: 7}, Ignored: []string{"fbclid", "utm_term", "fbclid"},
		},
		"/leaderboards/wrap?season=2":                  {Mode: "wrap", Query: client.LeaderboardQuery{Season: 2}},
		"/embed/competitions/c?fbclid=a":               {CompetitionID: "c"},
		"/snake/leaderboards/12x12/players/p?around=3": {Mode: mode, PlayerID: "p", Around: 3},
	} {
		got, err := remote.ParseLeaderboard("HTTP://127.0.0.1" + path)
		if got.Service = (remote.Service{}); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", path, got, err)
		}
	}
	for address, mentions := range map[string]string{
		"127.0.0.1/leaderboards/12x12":                       "must begin with http",
		"http://127.0.0.1:port/leaderboards/12x12":           "invalid port",
		"http:///leaderboards/12x12":                         "not a service's address",
		"http://127.0.0.1/runs/abc":                          "ends like /leaderboards/12x12",
		"http://127.0.0.1/leaderboards/12x12?live=yes":       "true or false",
		"http://127.0.0.1/leaderboards/12x12?game=0":         "from 1 to 4294967295",
		"http://127.0.0.1/leaderboards/12x12?game=1&game=2":  "twice",
		"http://127.0.0.1/leaderboards/12x12?game=1;live=no": "cannot be read",
	} {
		if _, err := remote.ParseLeaderboard(address); err == nil || !strings.Contains(err.Error(), mentions) {
			t.Errorf("%s: got error %v, want one mentioning %q", address, err, mentions)
		}
	}
}

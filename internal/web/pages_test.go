package web_test

import (
	"encoding/json"
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/web"
)

// get requests an address as a browser would.
func (s *site) get(address string) *httptest.ResponseRecorder {
	r := httptest.NewRequest(http.MethodGet, address, nil)
	r.Header.Set("Accept", "text/html,*/*")
	w := httptest.NewRecorder()
	s.Handler.ServeHTTP(w, r)
	return w
}

// rank registers players who rank in the order given. The nth plays game n.
func (s *site) rank(names ...string) []client.Player {
	s.t.Helper()
	players := make([]client.Player, len(names))
	for i, name := range names {
		var as *client.Client
		players[i], as = s.Player(name)
		s.submit(as, eating(s.t, uint32(i+1), len(names)-i))
	}
	return players
}

// matches returns the first group of each match in a page, as text.
func (s *site) matches(address, pattern string) []string {
	s.t.Helper()
	w := s.get(address)
	if w.Code != http.StatusOK {
		s.t.Fatalf("%s answered %d: %s", address, w.Code, w.Body)
	}
	var found []string
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(w.Body.String(), -1) {
		found = append(found, html.UnescapeString(match[1]))
	}
	return found
}

func (s *site) names(address string) string {
	s.t.Helper()
	return strings.Join(s.matches(address, `<bdi>(.*?)</bdi>`), " ")
}

// link returns the address of a page's link, by its label.
func (s *site) link(address, label string) string {
	s.t.Helper()
	found := s.matches(address, `<a [^>]*href="([^"]*)"[^>]*>`+label+`</a>`)
	if len(found) == 0 {
		s.t.Fatalf("%s has no link %q", address, label)
	}
	return found[len(found)-1]
}

func TestLeaderboardsTakeTheAPIsParameters(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	players := s.rank("adder", "boa", "cobra", "krait", "mamba")
	robot := testkit.Must(s.Client.Register(t.Context(), client.Registration{Name: "tourist", Division: client.Bot}))(t)
	s.submit(s.Client.As(robot.Token), eating(t, 9, 9))
	unranked, _ := s.Player("viper")
	day := s.runs(players[0].ID)[0].SubmittedAt.UTC().Format("2006-01-02")

	const board = "/leaderboards/12x12"
	for query, want := range map[string]string{
		"":                          "adder boa cobra krait mamba",
		"?division=bot":             "tourist",
		"?live=true":                "",
		"?refereed=true":            "",
		"?friends=true":             "",
		"?game=2":                   "boa",
		"?daily=today":              "",
		"?limit=1&period=" + day:    "adder",
		"?period=2020-W01":          "",
		"?players=" + players[3].ID: "krait",
		"/players/" + robot.ID:      "tourist",
		"/players/" + players[2].ID + "?around=1": "boa cobra krait",
		"/players/" + unranked.ID + "?limit=1":    "adder",
	} {
		expect(t, "the names on "+board+query, s.names(board+query), want)
	}

	second := s.link(board+"?limit=2", "Lower")
	expect(t, "the second page", s.names(second), "cobra krait")
	expect(t, "the page before it", s.names(s.link(second, "Higher")), "adder boa")
	expect(t, "a filter's link from a later page", s.link(second, "Bots"), board+"?division=bot&limit=2")
	expect(t, "a period's link from a game", s.link(board+"?game=2&live=true", "Today"), board+"?live=true&period=today")
	expect(t, "the refereed link from a game", s.link(board+"?game=2&live=true", "Refereed"), board+"?refereed=true")
	expect(t, "the entry's link", s.link(board+"?game=2", "Watch"), "/runs/"+s.runs(players[1].ID)[0].ID)
	expect(t, "the first leaderboard", s.get("/leaderboards").Header().Get("Location"), board)
}

func TestALeaderboardSaysWhatItShows(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	players := s.rank("adder", "boa", "cobra")
	newcomer, _ := s.Player("viper")
	const board = "/leaderboards/12x12"
	lastPage := s.link(board+"?limit=2", "Lower")
	testkit.Must(s.Admin().ChangePlayer(t.Context(), players[2].ID, client.PlayerChange{Banned: new(true)}))(t)

	for address, want := range map[string]string{
		board + "/players/" + players[0].ID + "?live=true":    "no live run that counts",
		board + "/players/" + players[0].ID + "?division=bot": "in the human division",
		board + "/players/" + players[2].ID:                   "they are banned",
		board + "/players/" + newcomer.ID:                     "they have no run that counts",
		board + "?daily=2999-01-01":                           "secret until that day",
		board + "?daily=2020-01-01":                           `aria-current="true">Challenge of 2020-01-01<`,
		board + "?period=2020-W01":                            `aria-current="true">2020-W01<`,
		board + "?game=2":                                     `aria-current="true">Game #2<`,
		lastPage:                                              `href="` + board + `?limit=2">Top<`,
	} {
		if page := s.get(address).Body.String(); !strings.Contains(page, want) {
			t.Errorf("%s lacks %q:\n%s", address, want, page)
		}
	}
}

func TestALeaderboardsRowFollowsEachChange(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	player := s.rank("adder")[0]
	const board = "/leaderboards/12x12"
	reviewed := func() int { return len(s.matches(board, `(reviewed)" title=`)) }
	expect(t, "the name and the reviewed entries", fmt.Sprint(s.names(board), " ", reviewed()), "adder 0")
	testkit.Must(s.Admin().ChangePlayer(t.Context(), player.ID, client.PlayerChange{Name: new("boa")}))(t)
	expect(t, "the name after a change", s.names(board), "boa")
	testkit.Must(s.Admin().SetRunStatus(t.Context(), s.runs(player.ID)[0].ID, client.Verified, "Played by hand."))(t)
	expect(t, "the reviewed entries after a review", reviewed(), 1)
}

func TestAPlayersPageHasStatisticsAndAllOfTheirHistory(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	player, adder := s.Player("adder")
	for game := range uint32(26) {
		s.submit(adder, eating(t, game+1, 2))
	}
	address := "/players/" + player.ID
	expect(t, "the runs, wins and apples", strings.Join(s.matches(address, `<dd>(\d+)</dd>`), " "), "26 0 52")
	games := slices.Concat(s.matches(address, `>#(\d+)<`), s.matches(s.link(address, "Older"), `>#(\d+)<`))
	if len(games) != 26 || games[0] != "26" || games[25] != "1" {
		t.Errorf("the history has games %v, want 26 down to 1", games)
	}
}

func TestNamesAndReasonsStayText(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	player := s.rank(markup)[0]
	id := s.runs(player.ID)[0].ID
	testkit.Must(s.Admin().SetRunStatus(t.Context(), id, client.Disqualified, markup))(t)
	testkit.Must(s.Admin().SetRunStatus(t.Context(), id, client.Verified, markup))(t)

	for _, address := range []string{"/leaderboards/12x12", "/players/" + player.ID, "/runs/" + id} {
		w := s.get(address)
		if !strings.Contains(s.names(address), markup) || strings.Contains(w.Body.String(), "<img src=x") {
			t.Errorf("%s does not show the name as text:\n%s", address, w.Body)
		}
		policy := w.Header().Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
			t.Errorf("%s has the policy %q", address, policy)
		}
	}
}

func TestErrorsArePagesForPagesAndProblemsForTheAPI(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	for _, c := range []struct {
		address, mediaType, says string
		status                   int
	}{
		{"/nowhere", "text/html", "no page", http.StatusNotFound},
		{"/static/js", "text/html", "no page", http.StatusNotFound},
		{"/runs/nothing", "text/html", "run", http.StatusNotFound},
		{"/players/%2E%2E%2Fboards", "text/html", "player", http.StatusNotFound},
		{"/leaderboards/9x9", "text/html", "not ranked", http.StatusNotFound},
		{"/leaderboards/12x12?game=0", "text/html", "Game takes a whole number", http.StatusBadRequest},
		{"/leaderboards/12x12?live=yes", "text/html", "Live takes", http.StatusBadRequest},
		{"/leaderboards/12x12?period=someday", "text/html", "eriod", http.StatusBadRequest},
		{"/v1/runs/nothing", "application/problem+json", "not_found", http.StatusNotFound},
		{"/v1/boards", "application/json", "12x12", http.StatusOK},
	} {
		w := s.get(c.address)
		if w.Code != c.status || !strings.HasPrefix(w.Header().Get("Content-Type"), c.mediaType) ||
			!strings.Contains(w.Body.String(), c.says) {
			t.Errorf("%s answered %d %s, want %d %s with %q:\n%s", c.address, w.Code, w.Header().Get("Content-Type"), c.status,
				c.mediaType, c.says, w.Body)
		}
	}
}

func TestTheReferenceCoversTheOpenAPIFile(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	var doc struct {
		Paths map[string]map[string]json.RawMessage
	}
	if err := json.Unmarshal(s.get("/openapi.json").Body.Bytes(), &doc); err != nil || len(doc.Paths) == 0 {
		t.Fatalf("the OpenAPI file has %d paths: %v", len(doc.Paths), err)
	}
	shown := s.matches("/reference", `<code><b>(.*?)</code>`)
	for path, item := range doc.Paths {
		for method := range item {
			if method != "parameters" && !slices.Contains(shown, strings.ToUpper(method)+"</b> "+path) {
				t.Errorf("the reference lacks %s %s", method, path)
			}
		}
	}
	anchors := s.matches("/reference", ` id="([^"]*)"`)
	for _, target := range s.matches("/reference", ` href="#([^"]*)"`) {
		if !slices.Contains(anchors, target) {
			t.Errorf("the link to #%s leads nowhere", target)
		}
	}
}

func TestPagesReadTheAPIAsTheVisitor(t *testing.T) {
	t.Parallel()
	var seen *http.Request
	pages := web.New(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		seen = r
		w.Header().Set("Retry-After", "7")
		w.WriteHeader(http.StatusTooManyRequests)
	}), web.Config{})
	r := httptest.NewRequest(http.MethodGet, "/runs/some", nil)
	r.RemoteAddr = "192.0.2.7:4000"
	r.Header["X-Forwarded-For"] = []string{"198.51.100.1", "198.51.100.2"}
	r.Header.Set("Authorization", "Basic for-the-proxy")
	w := httptest.NewRecorder()
	pages.ServeHTTP(w, r)

	expect(t, "the peer", seen.RemoteAddr, r.RemoteAddr)
	expect(t, "the forwarded addresses",
		strings.Join(seen.Header.Values("X-Forwarded-For"), " "), "198.51.100.1 198.51.100.2")
	expect(t, "the credentials", seen.Header.Get("Authorization"), "")
	expect(t, "the page's status", w.Code, http.StatusTooManyRequests)
	expect(t, "the page's Retry-After", w.Header().Get("Retry-After"), "7")
}

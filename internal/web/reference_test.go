package web_test

import (
	"encoding/json"
	"html"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/apitest"
	"github.com/snakeproof/snakeproof/internal/web"
)

var (
	requestPattern = regexp.MustCompile(`(?s)<pre>(curl .*?)</pre>`)
	tagPattern     = regexp.MustCompile(`<[^>]*>`)
)

// firstRun returns the requests with which a reference page begins: register, submit, leaderboard and ticket.
func firstRun(page string) []string {
	var requests []string
	for _, match := range requestPattern.FindAllStringSubmatch(page, 4) {
		requests = append(requests, html.UnescapeString(match[1]))
	}
	return requests
}

// paste runs a request in a shell, and decodes what it prints.
func paste[T any](t *testing.T, token, request string) (answer T) {
	t.Helper()
	printed := output(t, t.TempDir(), "env", "PLAYER_TOKEN="+token, "no_proxy=*", "sh", "-c", request+" --fail --silent --show-error")
	if err := json.Unmarshal([]byte(printed), &answer); err != nil {
		t.Fatalf("%s printed %s: %v", request, printed, err)
	}
	return answer
}

func TestTheReferencesRequestsMakeARunThatScores(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("curl"); err != nil && os.Getenv("CI") == "" {
		t.Skip("no curl")
	}
	s := apitest.Start(t, apitest.Wrap(func(api http.Handler) http.Handler { return web.New(api, web.Config{}) }))
	requests := firstRun(answer(s.Handler, s.URL+"/reference").Body.String())
	for _, request := range requests {
		if !strings.Contains(request, `"`+s.URL+"/v1/") {
			t.Fatalf("this request is not for %s:\n%s", s.URL, request)
		}
	}

	player := paste[client.Player](t, "", requests[0])
	run := paste[client.Run](t, player.Token, requests[1])
	expect(t, "the score", run.Result.Score, 4)
	entries := paste[client.Leaderboard](t, "", requests[2]).Entries
	if len(entries) != 1 || entries[0].RunID != run.ID {
		t.Errorf("the leaderboard has %+v, want only the run %s", entries, run.ID)
	}
	if ticket := paste[client.Ticket](t, player.Token, requests[3]); ticket.Game == 0 {
		t.Errorf("the ticket %+v has no game", ticket)
	}
}

func TestTheReferencesRequestsUseThePublicURL(t *testing.T) {
	t.Parallel()
	pages := web.New(apitest.Start(t).Handler, web.Config{PublicURL: must(url.Parse("https://games.example/snake"))(t)})
	expect(t, "the request for a leaderboard", firstRun(answer(pages, "/reference").Body.String())[2], `curl "https://games.example/snake/v1/leaderboards/12x12"`)
}

func TestTheReferenceGivesTypesRangesValuesAndRules(t *testing.T) {
	t.Parallel()
	text := html.UnescapeString(tagPattern.ReplaceAllString(startSite(t).get("/reference").Body.String(), ""))
	for _, want := range []string{
		"string or array", "integer; 1 to 4294967295; such as 914", `such as "12x12"`, "each from 6 to 64",
		`so far one of "cycle", "machine_precision"`, "draw(game, eaten) = ",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("the reference lacks %s", want)
		}
	}
}

func TestALinkOpensARouteWhoseRequestCanBeCopied(t *testing.T) {
	t.Parallel()
	b := startSite(t).tab()
	b.open("/reference")
	b.click(`a[href="#submitRun"]`)
	b.see("#submitRun[open] .request button", "Copy")
	expect(t, "what is copied", b.copied("#submitRun .request button"), b.text("#submitRun .request pre"))
}

func TestTheReferenceAndTheManualFitEachScreen(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	for _, on := range usualScreens() {
		b := s.tab().on(on)
		for _, path := range append(manualPaths(t), "/reference") {
			b.open(path)
			b.exec(`for (const details of document.querySelectorAll("details")) details.open = true`)
			if eval[bool](b, script(`document.documentElement.scrollWidth > %s`, on.width)) {
				t.Errorf("%s scrolls sideways on a %s", path, on.name)
			}
			b.screenshot(on.name + strings.ReplaceAll(path, "/", "-"))
		}
	}
}

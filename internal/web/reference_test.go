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

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/httpapi/openapi"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	"github.com/snakeproof/snakeproof/internal/web"
)

var (
	requestPattern = regexp.MustCompile(`(?s)<pre>(curl .*?)</pre>`)
	tagPattern     = regexp.MustCompile(`<[^>]*>`)
)

// requestsIn returns a reference page's requests. The first four register, submit, read a leaderboard and take a
// ticket.
func requestsIn(t *testing.T, page string) []string {
	t.Helper()
	var requests []string
	for _, match := range requestPattern.FindAllStringSubmatch(page, -1) {
		requests = append(requests, html.UnescapeString(match[1]))
	}
	if routes := strings.Count(page, `class="card operation"`); routes == 0 || len(requests) != 4+routes {
		t.Fatalf("the page has %d requests for %d routes", len(requests), routes)
	}
	return requests
}

// paste runs a request in a shell, and decodes what it prints.
func paste[T any](t *testing.T, token, request string) (answer T) {
	t.Helper()
	shell := exec.CommandContext(t.Context(), "sh", "-c", request+" --fail --silent --show-error")
	shell.Dir, shell.Stderr = t.TempDir(), t.Output()
	shell.Env = append(os.Environ(), "PLAYER_TOKEN="+token, "no_proxy=*")
	printed := testkit.Must(shell.Output())(t)
	if err := json.Unmarshal(printed, &answer); err != nil {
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
	requests := requestsIn(t, answer(s.Handler, s.URL+"/reference").Body.String())
	for _, request := range requests {
		if !strings.Contains(request, `"`+s.URL+"/") {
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
	pages := web.New(http.NotFoundHandler(),
		web.Config{PublicURL: testkit.Must(url.Parse("https://games.example/snake"))(t)})
	for _, request := range requestsIn(t, answer(pages, "/reference").Body.String()) {
		if !strings.Contains(request, ` "https://games.example/snake/`) {
			t.Errorf("this request is for another address:\n%s", request)
		}
	}
}

func TestTheReferenceTakesAHostAsText(t *testing.T) {
	t.Parallel()
	pages := web.New(http.NotFoundHandler(), web.Config{})
	for _, request := range requestsIn(t, answer(pages, "http://$(id)&lt/reference").Body.String()) {
		if !strings.Contains(request, ` "http://\$(id)&lt/`) {
			t.Errorf("the host is not quoted in:\n%s", request)
		}
	}
	expect(t, "the status for a long host",
		answer(pages, "http://"+strings.Repeat("a", 1000)+"/reference").Code, http.StatusBadRequest)
}

func TestTheReferenceGivesTypesRangesValuesAndRules(t *testing.T) {
	t.Parallel()
	text := html.UnescapeString(tagPattern.ReplaceAllString(startSite(t).get("/reference").Body.String(), ""))
	for _, want := range []string{
		"string or array", "integer; 1 to 4294967295; such as 914", `such as "12x12"`, "each from 6 to 64",
		`so far one of "cycle", "machine_precision"`, `"not_ranked", "board_not_ranked"`, "such as this-week", "Header ETag",
		"draw(game, eaten) = ",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("the reference lacks %s", want)
		}
	}
}

func TestTheReferenceHasEveryErrorCode(t *testing.T) {
	t.Parallel()
	page := answer(web.New(http.NotFoundHandler(), web.Config{}), "/reference").Body.String()
	for path, item := range testkit.Must(openapi3.NewLoader().LoadFromData(openapi.JSON()))(t).Paths.Map() {
		for _, operation := range item.Operations() {
			for _, response := range operation.Responses.Map() {
				problem := response.Value.Content["application/problem+json"]
				if problem == nil {
					continue
				}
				for _, code := range problem.Schema.Value.Properties["code"].Value.Enum {
					if !strings.Contains(page, code.(string)) {
						t.Errorf("the reference lacks %s, which %s answers", code, path)
					}
				}
			}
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
		for _, path := range []string{"/docs/integrating", "/docs/hosting", "/docs/log", "/reference"} {
			b.open(path)
			b.exec(`for (const details of document.querySelectorAll("details")) details.open = true`)
			if eval[bool](b, script(`document.documentElement.scrollWidth > %s`, on.width)) {
				t.Errorf("%s scrolls sideways on a %s", path, on.name)
			}
			b.screenshot(on.name + strings.ReplaceAll(path, "/", "-"))
		}
		for _, part := range []string{"#submitRun", "#submitRun h3", "#schema-Run"} {
			b.exec(script(`document.querySelector(%s).scrollIntoView()`, part))
			b.screenshot(on.name + "-reference" + strings.NewReplacer("#", "-", " ", "-").Replace(part))
		}
	}
}

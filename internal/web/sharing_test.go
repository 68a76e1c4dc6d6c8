package web_test

import (
	"bytes"
	"html"
	"image/gif"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	"github.com/snakeproof/snakeproof/internal/web"
)

// openGraph returns the values of one of a page's tags.
func (s *site) openGraph(address, property string) string {
	s.t.Helper()
	return strings.Join(s.matches(address, `<meta property="og:`+property+`" content="([^"]*)">`), ", ")
}

func TestALinkToARunUnfoldsWithItsStanding(t *testing.T) {
	t.Parallel()
	s := startSiteUnder(t, "/snake")
	_, as := s.Player(markup)
	run := s.submit(as, on914(t, oneApple))
	page := "/snake/runs/" + run.ID
	for property, want := range map[string]string{
		"title":       markup + " scored 4 on 12x12",
		"description": "Verified by simulating its key presses. Hit the wall at length 4, after 1.6 s.",
		"url":         "http://example.com" + page,
		"image":       "http://example.com" + page + "/preview.png",
	} {
		expect(t, property, s.openGraph(page+"?tick=3", property), want)
	}
	expect(t, "the picture's type for a browser", s.get(page+"/preview.png").Header().Get("Content-Type"), "image/png")

	testkit.Must(s.Admin().SetRunStatus(t.Context(), run.ID, client.Disqualified, "A program."))(t)
	expect(t, "the description",
		s.openGraph(page, "description"), "Disqualified by a moderator. Hit the wall at length 4, after 1.6 s.")
}

func TestWithoutAPublicURLLinksHaveTheVisitorsHost(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t, apitest.Wrap(func(api http.Handler) http.Handler { return web.New(api, web.Config{}) }))
	for proto, want := range map[string]string{"": "http://snakes.test:81", "https": "https://snakes.test:81"} {
		page := answer(s.Handler, "http://snakes.test:81/leaderboards/12x12", "X-Forwarded-Proto", proto).Body.String()
		if !strings.Contains(page, `"og:url" content="`+want+`/leaderboards/12x12"`) {
			t.Errorf("the page's address does not begin with %s:\n%.1500s", want, page)
		}
	}
}

func TestARunsPageMakesAClipOfTheChosenTicks(t *testing.T) {
	t.Parallel()
	s := startSiteUnder(t, "/snake")
	_, as := s.Player("adder")
	run := s.submit(as, eating(t, 914, 60))
	b := s.tab().on(usualScreens()[0])
	b.open("/runs/" + run.ID + "?tick=20")
	b.see(".audit .badge", "")
	expect(t, "the link", b.copied("#copy-link"), "http://example.com/snake/runs/"+run.ID)

	b.click("#clip-here")
	expect(t, "the longest clip from here",
		eval[string](b, `["clip-from", "clip-to"].map((id) => document.getElementById(id).value).join()`), "20,620")
	b.fill("#clip-to", "30"+kb.Enter)
	b.see("#clip img", "")
	expect(t, "the clip's link", b.copied("#copy-clip"), "/runs/"+run.ID+"/clip.gif?from=20&to=30")
	expect(t, "the frames",
		len(testkit.Must(gif.DecodeAll(bytes.NewReader(b.download("#download-clip", ".gif")[0])))(t).Image), 11)
	b.screenshot("phone-share-run")

	s.intercept("GET /snake/runs/{id}/clip.gif", loseAnswer)
	b.fill("#clip-to", "31"+kb.Enter)
	b.see("#clip-state", "could not be drawn")
}

func TestOnlyEmbeddedTablesMayBeFramed(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	players := s.rank(markup, "boa", "cobra")
	const embed = "/embed/leaderboards/12x12"
	for address, want := range map[string]int{
		embed: http.StatusOK, embed + "?theme=pink": http.StatusBadRequest, embed + "?limit=0": http.StatusBadRequest,
		"/embed/leaderboards/9x9": http.StatusNotFound, "/embed/competitions/nothing": http.StatusNotFound,
	} {
		w := s.get(address)
		expect(t, address, w.Code, want)
		policy := w.Header().Get("Content-Security-Policy")
		if strings.Contains(policy, "frame-ancestors") || !strings.Contains(policy, "default-src 'none'") {
			t.Errorf("%s has the policy %q", address, policy)
		}
		expect(t, "whether it has a script or a form",
			strings.Contains(w.Body.String(), "<script") || strings.Contains(w.Body.String(), "<form"), false)
	}
	for _, address := range []string{"/", "/moderate", "/leaderboards/12x12", "/players/" + players[0].ID,
		"/embed/account", "/embed/leaderboards/12x12/players/x"} {
		policy := s.get(address).Header().Get("Content-Security-Policy")
		if !strings.Contains(policy, "frame-ancestors 'none'") {
			t.Errorf("%s has the policy %q", address, policy)
		}
	}
	for query, want := range map[string]string{"": markup + " boa cobra", "?limit=2": markup + " boa", "?game=3": "cobra",
		"?division=bot": ""} {
		expect(t, "the names for "+query, s.names(embed+query), want)
	}
	expect(t, "whether a name became markup", strings.Contains(s.get(embed).Body.String(), "<img src=x"), false)
}

func TestTheFriendsViewDownloadsOnlyFriends(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	address := "/leaderboards/12x12?friends=true&players=" + s.rank("adder", "boa")[1].ID
	file := s.get(s.link(address, "↓ CSV"))
	name, rows := file.Header().Get("Content-Disposition"), file.Body.String()
	if !strings.Contains(name, "-friends.csv") || !strings.Contains(rows, "boa") || strings.Contains(rows, "adder") {
		t.Errorf("the file is %s:\n%s", name, rows)
	}
}

func TestACupCanBeEmbeddedWhileItsRunsAreSealed(t *testing.T) {
	t.Parallel()
	clock := apitest.NewClock(time.Date(2026, time.December, 25, 12, 0, 0, 0, time.UTC))
	s := startSite(t, apitest.WithClock(clock))
	const game = 3141592653
	cup := testkit.Must(s.Admin().CreateCompetition(t.Context(), client.CompetitionRequest{
		Name: markup, Board: small, EndsAt: clock.Now().Add(time.Hour), Games: []uint32{game},
		Require: client.RequireVerified,
	}))(t)
	adder, as := s.Player("adder")
	ticket := testkit.Must(as.Ticket(t.Context(), client.TicketRequest{Competition: cup.ID}))(t)
	run := testkit.Must(as.Submit(t.Context(), eating(t, game, 2), ticket.Ticket))(t)
	embed, page := "/embed/competitions/"+cup.ID, "/runs/"+run.ID
	shown := func(address, pattern string) string { return strings.Join(s.matches(address, pattern), ", ") }

	expect(t, "the names", s.names(embed), markup+" adder")
	expect(t, "the state", shown(embed, `(Ends.*)`), "Ends 25 Dec 2026, 13:00 UTC")
	expect(t, "what the sealed run's page gives away",
		shown(page, `(3141592653|game #|preview\.png|clip\.gif|/replay|/receipt|Sealed)`), "Sealed")
	expect(t, "its competition", s.link(page, "a competition"), "/competitions/"+cup.ID)

	clock.Advance(2 * time.Hour)
	expect(t, "the picture after the end", s.openGraph(page, "image"), "http://example.com"+page+"/preview.png")
	testkit.Must(s.Admin().MakeFinal(t.Context(), cup.ID))(t)
	if err := s.Admin().DeletePlayer(t.Context(), adder.ID); err != nil {
		t.Fatal(err)
	}
	expect(t, "the final table", shown(embed, `(Final standings|Deleted player|adder)`), "Final standings, Deleted player")
}

func TestATablesPageGivesItsCSVAndASnippetThatWorksElsewhere(t *testing.T) {
	t.Parallel()
	s := startSiteUnder(t, "/snake")
	s.rank("adder", "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW", "安娜", "krait", "mamba", "viper", "asp", "racer", "python", "cobra",
		"boa")
	b := s.tab().on(usualScreens()[0])
	b.open("/leaderboards/12x12?period=today&limit=3")
	b.click("#share-table summary")
	expect(t, "the lines of the CSV", bytes.Count(b.download("#download-csv", ".csv")[0], []byte("\n")), 12)
	b.exec(`{ const theme = document.getElementById("snippet-theme"); theme.selectedIndex = 2;
		theme.dispatchEvent(new Event("change")); }`)
	snippet := b.copied("#copy-snippet")
	b.screenshot("phone-share-table")
	_, source, _ := strings.Cut(snippet, `src="http://example.com/snake`)
	source, _, _ = strings.Cut(html.UnescapeString(source), `"`)
	expect(t, "the frame's address", source, "/embed/leaderboards/12x12?period=today&theme=dark")

	for theme, want := range map[string]string{"dark": "rgb(21, 33, 27)", "light": "rgb(255, 253, 248)"} {
		b.open(strings.Replace(source, "dark", theme, 1))
		expect(t, "the "+theme+" background", eval[string](b, `getComputedStyle(document.body).backgroundColor`), want)
		expect(t, "the rows", eval[int](b, `document.querySelectorAll("tbody tr").length`), 10)
		expect(t, "whether it scrolls sideways",
			eval[bool](b, `document.documentElement.scrollWidth > visualViewport.width`), false)
	}

	community := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, "<!doctype html><meta name=viewport content=width=device-width>"+
			strings.Replace(snippet, "http://example.com", s.URL, 1))
	}))
	t.Cleanup(community.Close)
	framed := make(chan struct{})
	loaded := sync.OnceFunc(func() { close(framed) })
	s.intercept("GET /snake/static/css/embed.css", func(w http.ResponseWriter, r *http.Request, service http.Handler) {
		service.ServeHTTP(w, r)
		loaded() // a page that may not be framed loads nothing
	})
	elsewhere := newTab(t, community.URL)
	elsewhere.open("/")
	select {
	case <-framed:
	case <-time.After(patience):
		t.Error("the other site could not show the table")
	}
	elsewhere.screenshot("embedded")
}

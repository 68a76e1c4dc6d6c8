package web_test

import (
	"html"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
)

var linkPattern = regexp.MustCompile(`(?:href|src|action)="([^"#][^"]*)"`)

// crawl follows every link from some addresses, and returns how many pages it saw. Filters combine
// without end, so it leaves a page by its links only while the page has at most one parameter, and it tries
// each combination of filters on one leaderboard.
func (s *site) crawl(start ...string) int {
	s.t.Helper()
	from, seen := map[string]string{}, map[string]bool{}
	queue := slices.Clone(start)
	follow := func(link, page string) {
		link, _, _ = strings.Cut(link, "#")
		kind := link
		path, query, _ := strings.Cut(link, "?")
		if strings.Contains(path, "/leaderboards/") && strings.Contains(query, "&") {
			kind = strings.SplitAfter(path, "/leaderboards/")[0] + query
		}
		if !seen[kind] {
			seen[kind], from[link], queue = true, page, append(queue, link)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		address := queue[0]
		w := s.get(address)
		switch {
		case !strings.HasPrefix(address, s.prefix+"/") || w.Code >= http.StatusBadRequest:
			s.t.Errorf("%s links to %s, which answers %d", from[address], address, w.Code)
		case w.Code == http.StatusFound:
			follow(w.Header().Get("Location"), address)
		case strings.HasPrefix(w.Header().Get("Content-Type"), "text/html") &&
			len(testkit.Must(url.Parse(address))(s.t).Query()) <= 1:
			for _, match := range linkPattern.FindAllStringSubmatch(w.Body.String(), -1) {
				if !strings.HasPrefix(match[1], "https://") { // The manual cites specifications elsewhere.
					follow(html.UnescapeString(match[1]), address)
				}
			}
		}
	}
	return len(from)
}

// scriptedLinks returns the links of pages once their scripts have drawn the given elements.
func (b *tab) scriptedLinks(pages map[string]string) []string {
	b.t.Helper()
	var links []string
	for path, drawn := range pages {
		b.open(path)
		b.see(drawn, "")
		links = append(links,
			eval[[]string](b, `[...document.links].filter((a) => !a.hidden).map((a) => a.pathname + a.search)`)...)
	}
	return links
}

func TestNoPageLinksToAnError(t *testing.T) {
	t.Parallel()
	large := engine.Board{Width: 16, Height: 16}
	ranking := func(boards ...engine.Board) apitest.Option {
		return apitest.WithService(func(c *service.Config) { c.Boards = boards })
	}
	s := startSiteUnder(t, "/snake", ranking(small, large))
	players := s.rank("adder", "boa", "cobra", "krait")
	adder := s.Client.As(players[0].Token)
	s.submit(adder, testkit.Must(bot.Play("greedy", large, 1, bot.Options{StopAtLength: 5}))(t))
	if _, err := adder.Submit(t.Context(), on914(t, "U9"), ""); err == nil {
		t.Fatal("a run with ticks after its end was accepted")
	}
	for _, other := range players[1:] {
		testkit.Must(adder.Dispute(t.Context(), s.runs(other.ID)[0].ID, "too good"))(t)
		if err := adder.AddFriend(t.Context(), other.ID); err != nil {
			t.Fatal(err)
		}
	}
	check := func() {
		t.Helper()
		links := s.tabAs(players[0]).scriptedLinks(map[string]string{
			"/": "#podium", "/?board=16x16&game=1": "[data-state=ready]", "/account": "#dispute-list li",
			"/players":                          "#friend-list li",
			"/leaderboards/12x12?refereed=true": "#find-me", "/leaderboards/12x12?daily=2999-01-01": "#find-me",
		})
		if seen := s.crawl(append(links, "/snake/players?name=b", "/snake/leaderboards/12x12?limit=1")...); seen < 50 {
			t.Errorf("only %d links were followed", seen)
		}
	}
	check()

	testkit.Must(s.Admin().SetRunStatus(t.Context(), s.runs(players[1].ID)[0].ID, client.Disqualified, "a program"))(t)
	testkit.Must(s.Admin().ChangePlayer(t.Context(), players[2].ID, client.PlayerChange{Banned: new(true)}))(t)
	if err := s.Admin().DeletePlayer(t.Context(), players[3].ID); err != nil {
		t.Fatal(err)
	}
	s.startSeason("16x16")
	s.closeMode("16x16")
	s.Stop()
	s.Service = s.Another(ranking(small))
	check()
}

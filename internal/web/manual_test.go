package web_test

import (
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/docs"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/web"
)

func manualPaths(t *testing.T) []string {
	t.Helper()
	var paths []string
	for _, file := range testkit.Must(fs.Glob(docs.Files, "*.md"))(t) {
		paths = append(paths, "/docs/"+strings.TrimSuffix(file, ".md"))
	}
	return paths
}

func TestEveryLinkInTheManualLeadsToItsTarget(t *testing.T) {
	t.Parallel()
	s := startSiteUnder(t, "/snake")
	reference := s.get("/snake/reference").Body.String()
	links := regexp.MustCompile(`<a href="([^"]*)"`)
	for _, path := range manualPaths(t) {
		page := &url.URL{Path: "/snake" + path}
		if !strings.Contains(reference, `href="`+page.Path+`"`) {
			t.Errorf("the reference has no link to %s", page)
		}
		_, article, found := strings.Cut(s.get(page.Path).Body.String(), "<article")
		expect(t, "whether "+path+" has an article", found, true)
		article, _, _ = strings.Cut(article, "</article>")
		for _, match := range links.FindAllStringSubmatch(article, -1) {
			target := testkit.Must(page.Parse(match[1]))(t)
			if target.IsAbs() {
				continue
			}
			w := s.get(target.Path)
			if w.Code != http.StatusOK || !strings.HasPrefix(target.Path, "/snake/") {
				t.Errorf("%s links to %s, which answers %d", path, target, w.Code)
			} else if target.Fragment != "" && !strings.Contains(w.Body.String(), ` id="`+target.Fragment+`"`) {
				t.Errorf("%s links to %s, which has no such heading", path, target)
			}
		}
	}
}

func TestTheManualLinksOnlyToWhatIsServed(t *testing.T) {
	t.Parallel()
	pages := web.New(http.NotFoundHandler(), web.Config{})
	for address, want := range map[string]string{
		"/docs/integrating":   `<a href="/docs/rules#placing-an-apple">rules</a>`,
		"/docs/rules.md":      `<a href="/vectors/rules.jsonl">`,
		"/docs/replay-format": " and <code>replay/example_test.go</code> has",
		"/docs":               "<title>Add a leaderboard to your game · ",
		"/docs/glossary":      "<title>Glossary · ",
	} {
		if !strings.Contains(answer(pages, address).Body.String(), want) {
			t.Errorf("%s lacks %s", address, want)
		}
	}
	for _, address := range []string{"/docs/nothing", "/docs/embed.go", "/docs/..%2FREADME"} {
		expect(t, "the status of "+address, answer(pages, address).Code, http.StatusNotFound)
	}
}

func TestAnyOriginCanFetchTheVectors(t *testing.T) {
	t.Parallel()
	pages := web.New(http.NotFoundHandler(), web.Config{})
	for _, name := range []string{"rules.jsonl", "rules2.jsonl", "reading.jsonl"} {
		w := answer(pages, "/vectors/"+name)
		expect(t, "whether "+name+" is the tests' file",
			w.Body.String() == string(testkit.Must(os.ReadFile("../../replay/testdata/"+name))(t)), true)
		expect(t, "the origins allowed", w.Header().Get("Access-Control-Allow-Origin"), "*")
	}
}

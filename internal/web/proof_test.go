package web_test

import (
	"html"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/logtest"
)

func TestARunsPageShowsItsPlaceInTheLogAndHowToCheckIt(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	_, adder := s.Player("adder")
	first, second := s.submit(adder, eating(t, 1, 1)), s.submit(adder, eating(t, 2, 2))
	new(logtest.Watcher).Check(t, s.URL)

	for path, want := range map[string]string{
		"/runs/" + first.ID:  "Entry #0 in the public log.",
		"/runs/" + second.ID: "Entry #1 in the public log.",
		"/proof": "verify receipt --key " + testkit.Must(s.Client.ReceiptKeys(t.Context()))(t)[0] +
			" --service http://example.com RECEIPT_FILE",
	} {
		if page := html.UnescapeString(s.get(path).Body.String()); !strings.Contains(page, want) {
			t.Errorf("%s lacks %q:\n%s", path, want, page)
		}
	}
}

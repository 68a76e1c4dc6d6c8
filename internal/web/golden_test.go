package web_test

import (
	"cmp"
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/snakeproof/snakeproof/internal/testkit"
)

var update = flag.Bool("update", false, "rewrite the golden files in testdata/pages with what the pages say now")

// random matches what differs from one service to the next: ids, signing keys and dealt game numbers.
var random = regexp.MustCompile(`\b[a-z2-7]{26}\b|\S+\+[0-9a-f]{8}\+\S+|#\d{5,}`)

// expectGolden compares what a page says with its golden file.
func expectGolden(t *testing.T, name, text string) {
	t.Helper()
	var got strings.Builder
	for line := range strings.Lines(random.ReplaceAllString(text, "<random>")) {
		if words := strings.Fields(line); len(words) > 0 {
			got.WriteString(strings.Join(words, " ") + "\n")
		}
	}
	file := filepath.Join("testdata", "pages", name+".txt")
	if *update {
		if err := os.WriteFile(file, []byte(got.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if want := string(testkit.Must(os.ReadFile(file))(t)); got.String() != want {
		t.Errorf("%s differs. If the page is right, run this test with -update.\ngot:\n%s\nwant:\n%s", file, &got, want)
	}
}

// expectPage holds a page, as the server sends it, to a golden file.
func (s *site) expectPage(name, address string) {
	s.t.Helper()
	var text strings.Builder
	for node := range testkit.Must(html.Parse(s.get(address).Body))(s.t).Descendants() {
		switch description, _ := attribute(node, "name"); {
		case node.Type != html.ElementNode:
		case node.Data == "title":
			text.WriteString("Title: " + node.FirstChild.Data + "\n")
		case node.Data == "meta" && description == "description":
			content, _ := attribute(node, "content")
			text.WriteString("Description: " + content + "\n")
		case node.Data == "main":
			text.WriteString(visibleText(node))
		}
	}
	expectGolden(s.t, name, text.String())
}

// expectEndCard holds what the end card says of a run to a golden file.
func (b *tab) expectEndCard(name string) {
	b.t.Helper()
	expectGolden(b.t, name, b.text("#end .details"))
}

// visibleText is what a wide screen shows of a node, with a line for each block and brackets around controls.
func visibleText(node *html.Node) string {
	if node.Type == html.TextNode {
		return strings.ReplaceAll(node.Data, "\n", " ")
	}
	class, _ := attribute(node, "class")
	label, _ := attribute(node, "aria-label")
	classes := strings.Fields(class)
	if _, hidden := attribute(node, "hidden"); hidden || slices.Contains(classes, "slim") {
		return ""
	}
	var text string
	for child := range node.ChildNodes() {
		text += visibleText(child)
	}
	switch tag := node.Data; {
	case tag == "noscript" || tag == "textarea":
		return ""
	case tag == "button" || tag == "option" || slices.Contains(classes, "button") ||
		tag == "a" && node.Parent.Data == "nav":
		return " [" + cmp.Or(strings.TrimSpace(text), label) + "] "
	case tag == "th" || tag == "td":
		return text + " | "
	case tag == "dt":
		return "\n" + text + ": "
	case tag == "q":
		return "“" + text + "”"
	case slices.Contains(strings.Fields("a b bdi code dd kbd label span strong time"), tag):
		return text
	case tag == "small" || tag == "select" || tag == "input" || tag == "progress" || tag == "img":
		return " " + text
	default:
		return "\n" + text + "\n"
	}
}

func attribute(node *html.Node, name string) (value string, found bool) {
	for _, a := range node.Attr {
		if a.Key == name {
			return a.Val, true
		}
	}
	return "", false
}

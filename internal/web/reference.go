package web

import (
	"html/template"
	"net/http"
	"strings"
	"sync"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/docs"
	"github.com/snakeproof/snakeproof/internal/httpapi/openapi"
	"github.com/snakeproof/snakeproof/internal/web/reference"
)

// maxHostLength allows for the longest name in DNS and a port. It bounds the page, which repeats the
// host in every example.
const maxHostLength = 253 + len(":65535")

// referenceData is the API as the service at URL offers it.
type referenceData struct {
	*reference.Reference
	URL   string
	Rules markdown
	// routes is HTML for a service at [inProcessURL].
	routes string
}

type exampleCall struct {
	Request string
	Answer  reference.Answer
}

// Call is the example of the operation with an id.
func (d referenceData) Call(id string) (exampleCall, error) {
	op, err := d.Operation(id)
	if err != nil {
		return exampleCall{}, err
	}
	return exampleCall{Request: op.Curl(d.URL), Answer: op.Answer()}, nil
}

// Routes is a method so that its work is part of rendering, which waits for the visitor's turn.
func (d referenceData) Routes() template.HTML {
	inRequests := template.HTMLEscapeString(reference.EscapeForShell(d.URL))
	return template.HTML(strings.ReplaceAll(d.routes, inProcessURL, inRequests))
}

// referencePage renders the API's own OpenAPI file, so that the two cannot disagree.
func referencePage(v visit) (view, error) {
	if len(v.Host) > maxHostLength {
		return view{}, &client.Problem{Status: http.StatusBadRequest, Detail: "the Host header is too long for a host's name"}
	}
	data, err := preparedReference()
	data.URL = v.serviceURL
	return view{template: "reference", data: data}, err
}

// preparedReference renders the routes once, since they are most of the page's cost and anyone may ask for it.
var preparedReference = sync.OnceValues(func() (referenceData, error) {
	api, err := reference.Read(openapi.JSON())
	if err != nil {
		return referenceData{}, err
	}
	rules, err := docs.Files.ReadFile("rules.md")
	if err != nil {
		return referenceData{}, err
	}
	data := referenceData{Reference: api, URL: inProcessURL, Rules: markdown(rules).between("The board", "In Go")}
	var routes strings.Builder
	err = parseTemplates("")["reference"].ExecuteTemplate(&routes, "routes", data)
	data.routes = routes.String()
	return data, err
})

// span is a piece of a description: code, or plain text.
type span struct {
	Text string
	Code bool
}

// paragraphs reads the little of Markdown that descriptions use: blank lines and backticks.
func paragraphs(markdown string) [][]span {
	var all [][]span
	for paragraph := range strings.SplitSeq(markdown, "\n\n") {
		var spans []span
		for i, text := range strings.Split(paragraph, "`") {
			spans = append(spans, span{Text: text, Code: i%2 == 1})
		}
		if paragraph != "" {
			all = append(all, spans)
		}
	}
	return all
}

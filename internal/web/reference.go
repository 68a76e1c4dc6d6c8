package web

import (
	"bytes"
	"fmt"
	"html/template"
	"io"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/docs"
	"github.com/snakeproof/snakeproof/internal/reference"
)

// maxHostLength allows for the longest name in DNS and a port. It bounds the page, which repeats the host in every request.
const maxHostLength = 253 + len(":65535")

// referenceData is the API as the service at URL offers it.
type referenceData struct {
	*reference.Reference
	URL    string
	Rules  markdown
	Routes template.HTML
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

// referencePage renders the API's own OpenAPI file, so that the two cannot disagree.
func referencePage(v visit) (view, error) {
	if len(v.Host) > maxHostLength {
		return view{}, &client.Problem{Status: http.StatusBadRequest, Detail: "the Host header is too long for a host's name"}
	}
	file, err := readOpenAPI(v)
	if err != nil {
		return view{}, err
	}
	data, err := prepareReference(file)
	if err != nil {
		return view{}, err
	}
	data.URL = v.serviceURL
	inRequests := template.HTMLEscapeString(reference.EscapeForShell(data.URL))
	data.Routes = template.HTML(strings.ReplaceAll(string(data.Routes), inProcessURL, inRequests))
	return view{template: "reference", data: data}, nil
}

// lastReference keeps the routes as HTML, since they are most of the page's cost and anyone may ask for it.
var lastReference struct {
	sync.Mutex
	file []byte
	data referenceData
}

// prepareReference returns the page's data for a service at [inProcessURL].
func prepareReference(file []byte) (referenceData, error) {
	lastReference.Lock()
	defer lastReference.Unlock()
	if lastReference.file != nil && bytes.Equal(file, lastReference.file) {
		return lastReference.data, nil
	}
	api, err := reference.Read(file)
	if err != nil {
		return referenceData{}, err
	}
	rules, err := docs.Files.ReadFile("rules.md")
	if err != nil {
		return referenceData{}, err
	}
	data := referenceData{Reference: api, URL: inProcessURL, Rules: markdown(rules).between("The board", "In Go")}
	var routes strings.Builder
	if err := parseTemplates("")["reference"].ExecuteTemplate(&routes, "routes", data); err != nil {
		return referenceData{}, err
	}
	data.Routes = template.HTML(routes.String())
	lastReference.file, lastReference.data = file, data
	return data, nil
}

func readOpenAPI(v visit) ([]byte, error) {
	request, err := http.NewRequestWithContext(v.Context(), http.MethodGet, inProcessURL+"/openapi.json", nil)
	if err != nil {
		return nil, err
	}
	response, err := v.transport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusTooManyRequests {
		return nil, &client.Problem{Status: response.StatusCode, Detail: "too many of your requests are in progress", RetryAfter: time.Second}
	}
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("/openapi.json answered %s", response.Status)
	}
	return io.ReadAll(response.Body)
}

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

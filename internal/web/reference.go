package web

import (
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/snakeproof/snakeproof/docs"
	"github.com/snakeproof/snakeproof/internal/reference"
)

type referenceData struct {
	*reference.Reference
	Origin string
	Rules  markdown
}

// Call is an operation's example, for a service under root.
func (d referenceData) Call(id string, root prefix) (exampleCall, error) {
	op, err := d.Operation(id)
	if err != nil {
		return exampleCall{}, err
	}
	return exampleCall{Request: op.Curl(d.Origin + string(root)), Answer: op.Answer()}, nil
}

type exampleCall struct {
	Request string
	Answer  reference.Answer
}

// referencePage renders the API's own OpenAPI file, so that the two cannot disagree.
func referencePage(v visit) (view, error) {
	api, err := readOpenAPI(v)
	if err != nil {
		return view{}, err
	}
	rules, err := docs.Files.ReadFile("rules.md")
	if err != nil {
		return view{}, err
	}
	data := referenceData{Reference: api, Origin: "http://" + v.Host, Rules: markdown(rules).between("The board", "In Go")}
	return view{template: "reference", data: data}, nil
}

func readOpenAPI(v visit) (*reference.Reference, error) {
	request, err := http.NewRequestWithContext(v.Context(), http.MethodGet, inProcessURL+"/openapi.json", nil)
	if err != nil {
		return nil, err
	}
	response, err := v.transport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("/openapi.json answered %s", response.Status)
	}
	file, err := io.ReadAll(response.Body)
	if err != nil {
		return nil, err
	}
	return reference.Read(file)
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

package web

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
)

type referenceData struct {
	Description string
	Sections    []section
	Schemas     ordered[schema]
}

// section is the operations under one tag.
type section struct {
	tag
	Operations []operation
}

// referencePage renders the API's own OpenAPI file, so that the two cannot disagree.
func referencePage(v visit) (view, error) {
	doc, err := readOpenAPI(v)
	if err != nil {
		return view{}, err
	}
	data := referenceData{Description: doc.Info.Description, Schemas: doc.Components.Schemas}
	for _, t := range doc.Tags {
		data.Sections = append(data.Sections, section{tag: t})
	}
	for _, op := range doc.operations() {
		name := "Other"
		if len(op.Tags) > 0 {
			name = op.Tags[0]
		}
		at := slices.IndexFunc(data.Sections, func(s section) bool { return s.Name == name })
		if at < 0 {
			at, data.Sections = len(data.Sections), append(data.Sections, section{tag: tag{Name: name}})
		}
		data.Sections[at].Operations = append(data.Sections[at].Operations, op)
	}
	return view{template: "reference", data: data}, nil
}

func readOpenAPI(v visit) (doc openAPI, err error) {
	request, err := http.NewRequestWithContext(v.Context(), http.MethodGet, inProcessURL+"/openapi.json", nil)
	if err != nil {
		return doc, err
	}
	response, err := v.transport.RoundTrip(request)
	if err != nil {
		return doc, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return doc, fmt.Errorf("/openapi.json answered %s", response.Status)
	}
	err = json.NewDecoder(response.Body).Decode(&doc)
	return doc, err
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

// Package openapi holds the API's OpenAPI description. It is written in YAML, one file for each
// subject, and served as one JSON document in the order of the files' names.
//
// An operation lists only its own responses: those that any route can give are added here. A list of
// values that may grow is an x-extensible-enum, which a generated client does not treat as closed.
package openapi

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"
)

//go:embed *.yaml
var files embed.FS

// JSON returns the whole description. The caller must not change it.
var JSON = sync.OnceValue(func() []byte {
	document, err := build()
	if err != nil {
		panic(err) // The files are embedded, so a test sees this first.
	}
	return document
})

func build() ([]byte, error) {
	document := new(object)
	names, _ := fs.Glob(files, "*.yaml") // The pattern is valid.
	for _, name := range names {
		text, _ := files.ReadFile(name) // It was just listed.
		var root yaml.Node
		if err := yaml.Unmarshal(text, &root); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		part, err := valueOf(root.Content[0])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		merge(document, part.(*object))
	}
	for _, path := range *document.Get("paths").(*object) {
		if strings.HasPrefix(path.Name, "/v1/") {
			for _, operation := range *path.Value.(*object) {
				addUsualResponses(operation.Value.(*object))
			}
		}
	}
	return json.MarshalIndent(document, "", "  ")
}

func addUsualResponses(operation *object) {
	usual := map[string]string{"400": "BadRequest", "429": "RateLimited", "500": "Internal", "503": "Unavailable"}
	if security, _ := operation.Get("security").([]any); len(security) > 0 {
		usual["401"], usual["403"] = "Unauthorized", "Forbidden"
	}
	if operation.Get("requestBody") != nil {
		usual["413"] = "TooLarge"
	}
	responses := operation.Get("responses").(*object)
	for status, name := range usual {
		if responses.Get(status) == nil {
			responses.set(status, map[string]string{"$ref": "#/components/responses/" + name})
		}
	}
	slices.SortFunc(*responses, func(a, b Member[any]) int { return strings.Compare(a.Name, b.Name) })
}

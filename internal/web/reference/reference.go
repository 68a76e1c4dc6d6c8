// Package reference reads an OpenAPI 3.1 file into what a person needs to call the API: each
// operation with its fields in words, a request to copy, and an answer.
package reference

import (
	"cmp"
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/snakeproof/snakeproof/internal/httpapi/openapi"
)

// Reference is a whole API, in the order of its file.
type Reference struct {
	Description string
	Sections    []Section
	Schemas     openapi.Object[*Schema]
	// UsualErrors are the responses that most operations share. No operation repeats them.
	UsualErrors openapi.Object[Payload]
}

// Section is the operations under one tag.
type Section struct {
	Name, Description string
	Operations        []*Operation
}

// Operation is one method on one path.
type Operation struct {
	Method, Path         string `json:"-"`
	OperationID          string
	Summary, Description string
	Tags                 []string
	Security             []map[string][]string
	Parameters           []Parameter
	RequestBody          *Payload
	Responses            openapi.Object[Payload]
}

// Parameter is a part of a path, a query parameter or a header.
type Parameter struct {
	Ref                   string `json:"$ref"`
	Name, In, Description string
	Required              bool
	Schema                *Schema
	Example               json.RawMessage
}

// Payload is a request's body or a response. Its content is by media type.
type Payload struct {
	Ref         string `json:"$ref"`
	Description string
	Headers     openapi.Object[Parameter]
	Content     openapi.Object[media]
}

type media struct {
	Schema  *Schema
	Example json.RawMessage
}

type document struct {
	Info       struct{ Description string }
	Tags       []Section
	Paths      openapi.Object[openapi.Object[*Operation]]
	Components struct {
		Schemas                  openapi.Object[*Schema]
		Parameters, Headers      map[string]Parameter
		Responses, RequestBodies map[string]Payload
	}
}

// usualErrors names the shared responses that would otherwise be listed under nearly every operation.
var usualErrors = openapi.Object[string]{
	{Name: "400", Value: "BadRequest"}, {Name: "401", Value: "Unauthorized"}, {Name: "403", Value: "Forbidden"},
	{Name: "413", Value: "TooLarge"}, {Name: "429", Value: "RateLimited"}, {Name: "500", Value: "Internal"},
	{Name: "503", Value: "Unavailable"},
}

// Read reads an OpenAPI file in JSON, whose references all lead to its own components.
func Read(file []byte) (*Reference, error) {
	var doc document
	if err := json.Unmarshal(file, &doc); err != nil {
		return nil, fmt.Errorf("read the OpenAPI file: %w", err)
	}
	r := &Reference{Description: doc.Info.Description, Sections: doc.Tags, Schemas: doc.Components.Schemas}
	for _, schema := range r.Schemas {
		schema.Value.link(r.Schemas)
	}
	for _, usual := range usualErrors {
		response := doc.resolve(doc.Components.Responses[usual.Value], nil)
		r.UsualErrors = append(r.UsualErrors, openapi.Member[Payload]{Name: usual.Name, Value: response})
	}
	for _, item := range doc.Paths {
		for _, method := range item.Value {
			op := method.Value
			op.Method, op.Path = strings.ToUpper(method.Name), item.Name
			doc.resolveAll(op)
			r.add(op)
		}
	}
	return r, nil
}

func (r *Reference) add(op *Operation) {
	name := "Other"
	if len(op.Tags) > 0 {
		name = op.Tags[0]
	}
	at := slices.IndexFunc(r.Sections, func(s Section) bool { return s.Name == name })
	if at < 0 {
		at, r.Sections = len(r.Sections), append(r.Sections, Section{Name: name})
	}
	r.Sections[at].Operations = append(r.Sections[at].Operations, op)
}

// Operation finds an operation by its id.
func (r *Reference) Operation(id string) (*Operation, error) {
	for _, section := range r.Sections {
		for _, op := range section.Operations {
			if op.OperationID == id {
				return op, nil
			}
		}
	}
	return nil, fmt.Errorf("the OpenAPI file has no operation %q", id)
}

func (doc *document) resolveAll(op *Operation) {
	for i, p := range op.Parameters {
		if p.Ref != "" {
			op.Parameters[i] = doc.Components.Parameters[path.Base(p.Ref)]
			op.Parameters[i].Ref = p.Ref
		}
		op.Parameters[i].Schema.link(doc.Components.Schemas)
	}
	if op.RequestBody != nil {
		op.RequestBody = new(doc.resolve(*op.RequestBody, doc.Components.RequestBodies))
	}
	op.Responses = slices.DeleteFunc(op.Responses, func(response openapi.Member[Payload]) bool {
		return path.Base(response.Value.Ref) == usualErrors.Get(response.Name)
	})
	for i, response := range op.Responses {
		op.Responses[i].Value = doc.resolve(response.Value, doc.Components.Responses)
	}
}

func (doc *document) resolve(p Payload, components map[string]Payload) Payload {
	if p.Ref != "" {
		shared := components[path.Base(p.Ref)]
		p.Description, p.Headers, p.Content = cmp.Or(p.Description, shared.Description), shared.Headers, shared.Content
	}
	for i, header := range p.Headers {
		if header.Value.Ref != "" {
			p.Headers[i].Value = doc.Components.Headers[path.Base(header.Value.Ref)]
		}
	}
	for _, content := range p.Content {
		content.Value.Schema.link(doc.Components.Schemas)
	}
	return p
}

// Callers names the tokens that the operation needs one of. It is empty if anyone may call it.
func (op *Operation) Callers() []string {
	var names []string
	for _, need := range op.Security {
		if len(need) == 0 {
			return nil
		}
		for name := range need {
			names = append(names, name)
		}
	}
	return names
}

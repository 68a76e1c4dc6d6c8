package web

import (
	"bytes"
	"cmp"
	"encoding/json"
	"net/http"
	"path"
	"slices"
	"strings"
)

// openAPI is the part of an OpenAPI 3.1 file that the reference shows.
type openAPI struct {
	Info       struct{ Description string }
	Tags       []tag
	Paths      ordered[pathItem]
	Components struct {
		Schemas       ordered[schema]
		Parameters    map[string]parameter
		Responses     map[string]payload
		RequestBodies map[string]payload
	}
}

type tag struct{ Name, Description string }

type pathItem struct {
	Parameters                    []parameter
	Get, Post, Put, Patch, Delete *operation
}

type operation struct {
	Method, Path         string `json:"-"`
	OperationID          string
	Summary, Description string
	Tags                 []string
	Security             []map[string][]string
	Parameters           []parameter
	RequestBody          *payload
	Responses            ordered[payload]
}

type parameter struct {
	Ref                   string `json:"$ref"`
	Name, In, Description string
	Required              bool
	Schema                schema
}

// payload is a request's body or a response.
type payload struct {
	Ref         string `json:"$ref"`
	Description string
	Content     ordered[struct{ Schema schema }]
}

type schema struct {
	Ref                 string `json:"$ref"`
	Type                json.RawMessage
	Description         string
	Enum                []json.RawMessage
	Items               *schema
	Properties          ordered[schema]
	Required            []string
	AllOf, OneOf, AnyOf []schema
}

// operations lists every operation in the file's order, with references to parameters and payloads resolved.
func (doc openAPI) operations() []operation {
	var all []operation
	for _, item := range doc.Paths {
		methods := ordered[*operation]{
			{http.MethodGet, item.Value.Get}, {http.MethodPost, item.Value.Post}, {http.MethodPut, item.Value.Put},
			{http.MethodPatch, item.Value.Patch}, {http.MethodDelete, item.Value.Delete},
		}
		for _, method := range methods {
			if op := method.Value; op != nil {
				op.Method, op.Path = method.Name, item.Name
				op.Parameters = slices.Concat(item.Value.Parameters, op.Parameters)
				all = append(all, doc.resolve(*op))
			}
		}
	}
	return all
}

func (doc openAPI) resolve(op operation) operation {
	for i, p := range op.Parameters {
		if p.Ref != "" {
			op.Parameters[i] = doc.Components.Parameters[path.Base(p.Ref)]
		}
	}
	if op.RequestBody != nil {
		op.RequestBody = new(op.RequestBody.resolve(doc.Components.RequestBodies))
	}
	for i, response := range op.Responses {
		op.Responses[i].Value = response.Value.resolve(doc.Components.Responses)
	}
	return op
}

func (m payload) resolve(components map[string]payload) payload {
	if m.Ref == "" {
		return m
	}
	shared := components[path.Base(m.Ref)]
	shared.Description = cmp.Or(m.Description, shared.Description)
	return shared
}

// NeedsToken reports whether the operation cannot be called anonymously.
func (op operation) NeedsToken() bool {
	return len(op.Security) > 0 && !slices.ContainsFunc(op.Security, func(need map[string][]string) bool { return len(need) == 0 })
}

// Name is that of the shared schema to which s refers.
func (s schema) Name() string { return path.Base(s.Ref) }

// Types names s's types, such as "integer or null".
func (s schema) Types() string {
	return strings.NewReplacer(`"`, "", "[", "", "]", "", ",", " or ").Replace(string(s.Type))
}

// Alternatives are the schemas of which s is one.
func (s schema) Alternatives() []schema { return slices.Concat(s.OneOf, s.AnyOf) }

// Requires reports whether a property must be present.
func (s schema) Requires(property string) bool { return slices.Contains(s.Required, property) }

// ordered is a JSON object whose members keep their order, which the file's author chose for readers.
type ordered[T any] []struct {
	Name  string
	Value T
}

func (o *ordered[T]) UnmarshalJSON(object []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(object))
	if _, err := decoder.Token(); err != nil {
		return err
	}
	for decoder.More() {
		key, err := decoder.Token()
		if err != nil {
			return err
		}
		var value T
		if err := decoder.Decode(&value); err != nil {
			return err
		}
		name, _ := key.(string)
		*o = append(*o, ordered[T]{{name, value}}...)
	}
	return nil
}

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

// Schema is the part of JSON Schema that the API uses.
type Schema struct {
	Ref                          string `json:"$ref"`
	Type                         types
	Description, Format, Pattern string
	Minimum, Maximum             json.Number
	MinLength, MaxLength         json.Number
	MinItems, MaxItems           json.Number
	Default, Const               json.RawMessage
	Enum, Examples               []json.RawMessage
	KnownValues                  []json.RawMessage `json:"x-extensible-enum"`
	Items                        *Schema
	Properties                   openapi.Object[*Schema]
	Required                     []string
	AllOf, OneOf, AnyOf          []*Schema

	target *Schema // what Ref refers to
}

// types is written as one name or as a list.
type types []string

func (t *types) UnmarshalJSON(text []byte) error {
	if text[0] == '"' {
		text = fmt.Appendf(nil, "[%s]", text)
	}
	return json.Unmarshal(text, (*[]string)(t))
}

// link resolves the references in s.
func (s *Schema) link(shared openapi.Object[*Schema]) {
	if s == nil {
		return
	}
	s.target = shared.Get(s.Name())
	s.Items.link(shared)
	for _, property := range s.Properties {
		property.Value.link(shared)
	}
	for _, part := range slices.Concat(s.AllOf, s.Alternatives()) {
		part.link(shared)
	}
}

// Name is that of the shared schema to which s refers.
func (s *Schema) Name() string { return path.Base(s.Ref) }

// Resolved is the shared schema to which s refers, or else s.
func (s *Schema) Resolved() *Schema { return cmp.Or(s.target, s) }

// Inlined is like Resolved, but keeps a reference to an object, which is too large to describe at each use.
func (s *Schema) Inlined() *Schema {
	if len(s.Resolved().Properties) > 0 {
		return s
	}
	return s.Resolved()
}

// Meaning is the description of s, followed by that of a schema that is inlined.
func (s *Schema) Meaning() string {
	if inlined := s.Inlined(); inlined != s {
		return strings.TrimSpace(s.Description + " " + inlined.Description)
	}
	return s.Description
}

// Alternatives are the schemas of which s is one.
func (s *Schema) Alternatives() []*Schema { return slices.Concat(s.OneOf, s.AnyOf) }

// Property returns the schema of one of the fields, or nil.
func (s *Schema) Property(name string) *Schema { return s.Properties.Get(name) }

// Requires reports whether a property must be present.
func (s *Schema) Requires(property string) bool { return slices.Contains(s.Required, property) }

// Fact is a limit on a value, or a hint about it: some words, and the literals that follow them.
type Fact struct {
	Words    string
	Literals []string
}

// Facts lists what a schema says of a value, other than its type and its fields.
func (s *Schema) Facts() []Fact {
	s = s.Inlined()
	var facts []Fact
	for _, words := range []string{
		bounds(s.Minimum, s.Maximum, ""), bounds(s.MinLength, s.MaxLength, "character"),
		bounds(s.MinItems, s.MaxItems, "item"), s.Format,
	} {
		if words != "" {
			facts = append(facts, Fact{Words: words})
		}
	}
	if s.Pattern != "" && s.Format == "" {
		facts = append(facts, Fact{"matching", []string{strings.ReplaceAll(s.Pattern, "\n", `\n`)}})
	}
	list := func(words string, values ...json.RawMessage) {
		if len(values) == 0 || values[0] == nil {
			return
		}
		fact := Fact{Words: words}
		for _, value := range values {
			fact.Literals = append(fact.Literals, compact(value))
		}
		facts = append(facts, fact)
	}
	list("always", s.Const)
	list("one of", s.Enum...)
	list("so far one of", s.KnownValues...)
	list("by default", s.Default)
	if len(s.Properties) == 0 {
		list("such as", s.Examples...)
	}
	if s.Items != nil {
		for _, fact := range s.Items.Facts() {
			facts = append(facts, Fact{strings.Replace("each "+fact.Words, "each each", "each of those", 1), fact.Literals})
		}
	}
	return facts
}

// bounds puts a range into words. Either end, and the unit, may be empty.
func bounds(least, most json.Number, unit string) string {
	last := string(cmp.Or(most, least))
	if unit != "" && last != "1" {
		unit += "s"
	}
	last = strings.TrimSpace(last + " " + unit)
	switch {
	case least == "" && most == "":
		return ""
	case least == most:
		return "exactly " + last
	case most == "":
		return "at least " + last
	case least == "":
		return "at most " + last
	default:
		return fmt.Sprintf("%s to %s", least, last)
	}
}

package reference

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/snakeproof/snakeproof/internal/httpapi/openapi"
)

// Answer is an example of an operation's success.
type Answer struct {
	Status int
	// MediaType is empty when there is no body. Body is empty then, and for a binary one.
	MediaType, Body string
}

// StatusText is the name of the status.
func (a Answer) StatusText() string { return http.StatusText(a.Status) }

// Answer returns what the operation's example request gets the first time that it is sent.
func (op *Operation) Answer() Answer {
	status := op.Responses[0].Name
	if op.Responses.Get("201").Description != "" {
		status = "201"
	}
	var answer Answer
	answer.Status, _ = strconv.Atoi(status) // it stays 0 for a range, such as 2XX
	content := op.Responses.Get(status).Content
	if len(content) == 0 {
		return answer
	}
	answer.MediaType = content[0].Name
	switch first := content[0].Value; {
	case !strings.HasSuffix(answer.MediaType, "json"):
		answer.Body = plain(first.givenExample())
	case first.Example == nil && op.RequestBody != nil:
		answer.Body = pretty(echoing(first.example(), op.RequestBody.Content[0].Value.example()), "")
	default:
		answer.Body = pretty(first.example(), "")
	}
	return answer
}

// echoing gives an answer's fields the values that the request sent for them, since a schema's example
// serves many operations and would otherwise contradict some.
func echoing(answer, request json.RawMessage) json.RawMessage {
	var fields, sent openapi.Object[json.RawMessage]
	if answer[0] != '{' || request[0] != '{' ||
		json.Unmarshal(answer, &fields) != nil || json.Unmarshal(request, &sent) != nil {
		return answer
	}
	var members []string
	for _, field := range fields {
		if value := sent.Get(field.Name); value != nil {
			field.Value = value
		}
		members = append(members, fmt.Sprintf("%q:%s", field.Name, field.Value))
	}
	return fmt.Appendf(nil, "{%s}", strings.Join(members, ","))
}

func (m media) givenExample() json.RawMessage {
	if m.Example != nil || m.Schema == nil {
		return m.Example
	}
	return m.Schema.givenExample()
}

func (m media) example() json.RawMessage {
	if m.Example != nil || m.Schema == nil {
		return m.Example
	}
	return m.Schema.example("text")
}

func (s *Schema) givenExample() json.RawMessage {
	if given := slices.Concat(s.Examples, s.Resolved().Examples); len(given) > 0 {
		return given[0]
	}
	return nil
}

// example returns the schema's own example, or else composes the plainest value that it allows: null if
// possible, only required fields, one item in a list, and for a string its field's name in capitals.
func (s *Schema) example(field string) json.RawMessage {
	if given := s.givenExample(); given != nil {
		return given
	}
	s = s.Resolved()
	values := slices.Concat(s.Enum, s.KnownValues)
	switch {
	case s.allowsNull():
		return json.RawMessage("null")
	case s.Const != nil:
		return s.Const
	case s.Default != nil:
		return s.Default
	case len(values) > 0:
		return values[0]
	case len(s.Alternatives()) > 0:
		return s.Alternatives()[0].example(field)
	case len(s.Type) == 0 || s.Type[0] == "object":
		return fmt.Appendf(nil, "{%s}", strings.Join(s.exampleMembers(), ","))
	case s.Type[0] == "array":
		count, _ := s.MinItems.Int64() // 0 if there is none
		item := string(cmp.Or(s.Items, new(Schema)).example(field))
		return fmt.Appendf(nil, "[%s]", strings.Join(slices.Repeat([]string{item}, max(1, int(count))), ","))
	case s.Type[0] == "string":
		return fmt.Appendf(nil, "%q", strings.ToUpper(field))
	case s.Type[0] == "boolean":
		return json.RawMessage("false")
	case s.Minimum == "" || s.Minimum == "0":
		return json.RawMessage("1") // a count then agrees with its list
	default:
		return json.RawMessage(s.Minimum)
	}
}

func (s *Schema) allowsNull() bool {
	return slices.Contains(s.Type, "null") || slices.ContainsFunc(s.Alternatives(), (*Schema).allowsNull)
}

func (s *Schema) exampleMembers() []string {
	var members []string
	for _, part := range s.AllOf {
		members = append(members, part.Resolved().exampleMembers()...)
	}
	for _, p := range s.Properties {
		if s.Requires(p.Name) {
			members = append(members, fmt.Sprintf("%q:%s", p.Name, p.Value.example(p.Name)))
		}
	}
	return members
}

func compact(value json.RawMessage) string {
	var text bytes.Buffer
	_ = json.Compact(&text, value) // the file has been parsed, so its values are valid
	return text.String()
}

// plain is a value as it is written outside JSON, where a string has no quotes.
func plain(value json.RawMessage) string {
	var text string
	if json.Unmarshal(value, &text) != nil {
		return compact(value)
	}
	return text
}

// pretty indents a value, but leaves on one line each part that is short.
func pretty(value json.RawMessage, indent string) string {
	const short = 60
	line, inner := compact(value), indent+"  "
	var (
		members openapi.Object[json.RawMessage]
		items   []json.RawMessage
		lines   []string
	)
	switch {
	case len(line) <= short:
		return line
	case line[0] == '{' && json.Unmarshal(value, &members) == nil:
		for _, m := range members {
			lines = append(lines, fmt.Sprintf("%s%q: %s", inner, m.Name, pretty(m.Value, inner)))
		}
	case json.Unmarshal(value, &items) == nil:
		for _, item := range items {
			lines = append(lines, inner+pretty(item, inner))
		}
	default:
		return line
	}
	return line[:1] + "\n" + strings.Join(lines, ",\n") + "\n" + indent + line[len(line)-1:]
}

// Sample is the schema's own example as indented JSON. It is empty if there is none.
func (s *Schema) Sample() string { return pretty(s.givenExample(), "") }

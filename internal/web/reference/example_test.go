package reference

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"

	"github.com/snakeproof/snakeproof/internal/httpapi/openapi"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
)

func inJSON(m media) Payload {
	return Payload{Content: openapi.Object[media]{{Name: "application/json", Value: m}}}
}

func TestEveryOperationHasAValidRequestAndAnswer(t *testing.T) {
	r, err := Read(openapi.JSON())
	if err != nil {
		t.Fatal(err)
	}
	// An independent reading of the file is the judge.
	described, err := apitest.Describe(openapi.JSON())
	if err != nil {
		t.Fatal(err)
	}
	for _, item := range described.Paths.Map() {
		for _, want := range item.Operations() {
			t.Run(want.OperationID, func(t *testing.T) {
				op, err := r.Operation(want.OperationID)
				if err != nil {
					t.Fatal(err)
				}
				checkRequest(t, op, want, described.Components)
				checkAnswer(t, op.Answer(), want)
			})
		}
	}
}

func checkRequest(t *testing.T, op *Operation, want *openapi3.Operation, components *openapi3.Components) {
	t.Helper()
	var body, mediaType string
	if op.RequestBody != nil {
		body, mediaType = plain(op.RequestBody.Content[0].Value.example()), op.RequestBody.Content[0].Name
	}
	request, err := http.NewRequestWithContext(t.Context(), op.Method, op.exampleTarget(), strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	request.Header.Set("Content-Type", mediaType)
	if strings.Contains(request.URL.Path, "{") {
		t.Errorf("%s is not filled in", request.URL.Path)
	}
	inPath := map[string]string{}
	for _, p := range op.Parameters {
		if p.In == "path" {
			inPath[p.Name] = p.example()
		}
	}
	if err := openapi3filter.ValidateRequest(t.Context(), &openapi3filter.RequestValidationInput{
		Request: request, PathParams: inPath,
		Route:   &routers.Route{Spec: &openapi3.T{Components: components}, PathItem: &openapi3.PathItem{}, Operation: want},
		Options: &openapi3filter.Options{AuthenticationFunc: openapi3filter.NoopAuthenticationFunc},
	}); err != nil {
		t.Errorf("the request needs a better example in the YAML: %v", err)
	}
}

func checkAnswer(t *testing.T, answer Answer, want *openapi3.Operation) {
	t.Helper()
	response := want.Responses.Status(answer.Status)
	if response == nil || answer.Status >= http.StatusMultipleChoices {
		t.Fatalf("the answer has the status %d", answer.Status)
	}
	if len(response.Value.Content) == 0 {
		return
	}
	var value any = answer.Body
	switch {
	case strings.HasSuffix(answer.MediaType, "json"):
		if err := json.Unmarshal([]byte(answer.Body), &value); err != nil {
			t.Fatal(err)
		}
	case !strings.HasPrefix(answer.MediaType, "text/") && answer.MediaType != "":
		return // a binary body is not shown
	case answer.Body == "":
		t.Fatal("the answer needs an example in the YAML")
	}
	if err := response.Value.Content[answer.MediaType].Schema.Value.VisitJSON(value); err != nil {
		t.Errorf("the answer needs a better example in the YAML: %v", err)
	}
}

func schemaOf(t *testing.T, text string) *Schema {
	t.Helper()
	s := new(Schema)
	if err := json.Unmarshal([]byte(text), s); err != nil {
		t.Fatal(err)
	}
	s.link(openapi.Object[*Schema]{{Name: "Game", Value: &Schema{
		Type: types{"integer"}, Minimum: "1", Maximum: "4294967295", Examples: []json.RawMessage{[]byte("914")},
	}}})
	return s
}

func TestAnExampleIsComposedFromItsParts(t *testing.T) {
	s := schemaOf(t, `{"type": "object", "required": ["games", "ticket", "next", "cell"], "properties": {
		"games": {"type": "array", "items": {"$ref": "#/components/schemas/Game"}},
		"optional": {"type": "boolean"},
		"ticket": {"type": "string"},
		"next": {"oneOf": [{"type": "string"}, {"type": "null"}]},
		"cell": {"type": "array", "minItems": 2, "items": {"type": "integer", "minimum": 3}}}}`)
	if got, want := string(s.example("")), `{"games":[914],"ticket":"TICKET","next":null,"cell":[3,3]}`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAnAnswerAgreesWithItsRequest(t *testing.T) {
	player := schemaOf(t, `{"examples": [{"name": "adder", "banned": false}]}`)
	op := &Operation{
		RequestBody: new(inJSON(media{Example: []byte(`{"name": "mamba", "reason": "asked"}`)})),
		Responses:   openapi.Object[Payload]{{Name: "200", Value: inJSON(media{Schema: player})}},
	}
	if got, want := op.Answer().Body, `{"name":"mamba","banned":false}`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestFactsPutASchemaIntoWords(t *testing.T) {
	for schema, want := range map[string]string{
		`{"$ref": "#/components/schemas/Game"}`:                            "1 to 4294967295; such as 914",
		`{"minLength": 1, "pattern": "^a\n"}`:                              `at least 1 character; matching ^a\n`,
		`{"items": {"minItems": 1, "items": {"maximum": 64}}}`:             "each at least 1 item; each of those at most 64",
		`{"maxLength": 999}`:                                               "at most 999 characters",
		`{"minItems": 2, "maxItems": 2, "items": {"minimum": 0}}`:          "exactly 2 items; each at least 0",
		`{"enum": ["open", "closed"], "default": "open"}`:                  `one of "open" "closed"; by default "open"`,
		`{"type": ["string", "null"], "x-extensible-enum": ["gap", null]}`: `so far one of "gap" null`,
	} {
		var got []string
		for _, fact := range schemaOf(t, schema).Facts() {
			got = append(got, strings.Join(append([]string{fact.Words}, fact.Literals...), " "))
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%s gives %q, want %s", schema, got, want)
		}
	}
}

func TestARequestIsQuotedForTheShell(t *testing.T) {
	op := &Operation{
		Method: http.MethodPost, Path: "/v1/runs/{id}/disputes",
		Security:    []map[string][]string{{"player": nil}},
		Parameters:  []Parameter{{Name: "id", In: "path"}},
		RequestBody: new(inJSON(media{Example: []byte(`{"reason": "It's mine."}`)})),
		Responses:   openapi.Object[Payload]{{Name: "204"}},
	}
	want := `curl -X POST "http://\$(id)/v1/runs/$RUN_ID/disputes" \
  -H "Authorization: Bearer $PLAYER_TOKEN" \
  -H "Content-Type: application/json" \
  -d '{"reason":"It'\''s mine."}'`
	if got := op.Curl("http://$(id)"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestABodyThatIsNotJSONIsSentAsItsOwnText(t *testing.T) {
	list := openapi.Object[media]{{Name: "text/csv", Value: media{Example: []byte(`"name\nkrait"`)}}}
	op := &Operation{RequestBody: &Payload{Content: list}, Responses: openapi.Object[Payload]{{Name: "204"}}}
	if got := op.Curl(""); !strings.HasSuffix(got, "-d 'name\nkrait'") {
		t.Errorf("got %s", got)
	}
}

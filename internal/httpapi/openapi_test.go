package httpapi_test

import (
	"fmt"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/go-chi/chi/v5"

	"github.com/snakeproof/snakeproof/internal/httpapi"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
)

func (s instance) openAPI() *openapi3.T {
	s.t.Helper()
	return try(apitest.Describe([]byte(s.get("/openapi.json").body))).must(s.t)
}

// operations are keyed like "GET /v1/runs/{id}".
func (s instance) operations() map[string]*openapi3.Operation {
	s.t.Helper()
	operations := map[string]*openapi3.Operation{}
	for path, item := range s.openAPI().Paths.Map() {
		for method, operation := range item.Operations() {
			operations[method+" "+path] = operation
		}
	}
	return operations
}

func TestTheOpenAPIFileIsValidWithItsExamples(t *testing.T) {
	s := start(t)
	did(s.openAPI().Validate(s.ctx)).must(t)
}

func TestTheRouterAndTheOpenAPIFileListTheSameOperations(t *testing.T) {
	s := start(t)
	var routed []string
	did(chi.Walk(httpapi.New(s.Core, httpapi.Config{}).(chi.Routes), func(method, route string, _ http.Handler, _ ...func(http.Handler) http.Handler) error {
		routed = append(routed, method+" "+strings.Replace(route, "*", "{path}", 1))
		return nil
	})).must(t)
	slices.Sort(routed)
	equal(t, "operations", routed, slices.Sorted(maps.Keys(s.operations())))
}

func TestEachRouteTakesExactlyTheParametersDescribed(t *testing.T) {
	s := start(t)
	c := s.cast("a")
	for pattern, operation := range s.operations() {
		if !strings.Contains(pattern, "/v1/") {
			continue
		}
		r := c.request(pattern, operation)
		r.line, r.token = r.line+"?colour=green", c.tokenFor(operation)
		detail := s.send(r).refused(t, http.StatusBadRequest, "invalid_parameter").Detail
		contains(t, detail, "colour")

		_, taken, _ := strings.Cut(strings.TrimSuffix(detail, "none"), "which takes")
		var described []string
		for _, p := range operation.Parameters {
			if p.Value.In == openapi3.ParameterInQuery {
				described = append(described, p.Value.Name)
			}
		}
		equal(t, pattern, slices.Sorted(slices.Values(regexp.MustCompile(`\w+`).FindAllString(taken, -1))), slices.Sorted(slices.Values(described)))
	}
}

func TestTheManualHasEveryOperationAndErrorCode(t *testing.T) {
	s := start(t)
	var manual string
	for _, page := range try(filepath.Glob("../../docs/*.md")).must(t) {
		manual += string(try(os.ReadFile(page)).must(t))
	}
	for pattern, operation := range s.operations() {
		terms := []any{pattern}
		for _, response := range operation.Responses.Map() {
			if problem := response.Value.Content["application/problem+json"]; problem != nil {
				terms = append(terms, problem.Schema.Value.Properties["code"].Value.Enum...)
			}
		}
		for _, term := range terms {
			if !strings.Contains(manual, fmt.Sprintf("`%s`", term)) {
				t.Errorf("the manual lacks %s", term)
			}
		}
	}
}

func TestUnknownRoutesAndMethodsGetProblems(t *testing.T) {
	s := start(t)
	s.get("/v1/scores").refused(t, http.StatusNotFound, "not_found")
	wrong := s.send(request{line: "DELETE /v1/boards"})
	wrong.refused(t, http.StatusMethodNotAllowed, "method_not_allowed")
	contains(t, wrong.header.Get("Allow"), http.MethodGet)
	s.send(request{line: "HEAD /v1/boards"}).is(t, http.StatusOK)
}

package httpapi_test

import (
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/go-chi/chi/v5"

	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func openAPI(s Instance) *openapi3.T {
	s.T.Helper()
	return Try(apitest.Describe([]byte(s.Get("/openapi.json").Body))).Must(s.T)
}

// operations are keyed like "GET /v1/runs/{id}".
func operations(s Instance) map[string]*openapi3.Operation {
	s.T.Helper()
	operations := map[string]*openapi3.Operation{}
	for path, item := range openAPI(s).Paths.Map() {
		for method, operation := range item.Operations() {
			operations[method+" "+path] = operation
		}
	}
	return operations
}

func TestTheOpenAPIFileIsValidWithItsExamples(t *testing.T) {
	s := Start(t)
	Did(openAPI(s).Validate(s.Ctx)).Must(t)
}

func TestTheRouterAndTheOpenAPIFileListTheSameOperations(t *testing.T) {
	s := Start(t)
	var routed []string
	Did(chi.Walk(s.API.(chi.Routes), func(
		method, route string, _ http.Handler, _ ...func(http.Handler) http.Handler,
	) error {
		routed = append(routed, method+" "+strings.Replace(route, "*", "{path}", 1))
		return nil
	})).Must(t)
	slices.Sort(routed)
	Equal(t, "operations", routed, slices.Sorted(maps.Keys(operations(s))))
}

func TestEachRouteTakesExactlyTheParametersDescribed(t *testing.T) {
	s := Start(t)
	c := newCast(s, "a")
	for pattern, operation := range operations(s) {
		if !strings.Contains(pattern, "/v1/") {
			continue
		}
		r := c.request(pattern, operation)
		r.Line, r.Token = r.Line+"?colour=green", c.tokenFor(operation)
		detail := s.Send(r).Refused(t, http.StatusBadRequest, "invalid_parameter").Detail
		Contains(t, detail, "colour")

		_, taken, _ := strings.Cut(strings.TrimSuffix(detail, "none"), "which takes")
		var described []string
		for _, p := range operation.Parameters {
			if p.Value.In == openapi3.ParameterInQuery {
				described = append(described, p.Value.Name)
			}
		}
		Equal(t, pattern, slices.Sorted(slices.Values(regexp.MustCompile(`\w+`).FindAllString(taken, -1))),
			slices.Sorted(slices.Values(described)))
	}
}

func TestUnknownRoutesAndMethodsGetProblems(t *testing.T) {
	s := Start(t)
	s.Get("/v1/scores").Refused(t, http.StatusNotFound, "not_found")
	wrong := s.Send(Request{Line: "DELETE /v1/boards"})
	wrong.Refused(t, http.StatusMethodNotAllowed, "method_not_allowed")
	Contains(t, wrong.Header.Get("Allow"), http.MethodGet)
	s.Send(Request{Line: "HEAD /v1/boards"}).Is(t, http.StatusOK)
}

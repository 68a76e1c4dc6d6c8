package apitest

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
	"github.com/go-chi/chi/v5/middleware"

	"github.com/snakeproof/snakeproof/internal/httpapi/openapi"
)

// contract is an OpenAPI file, ready to judge answers.
type contract struct {
	mux        *http.ServeMux // It only finds a request's pattern.
	operations map[string]*openapi3.Operation
}

var servedContract = sync.OnceValues(func() (*contract, error) { return readContract(openapi.JSON()) })

// validated passes requests to api, and fails the test on each answer that its OpenAPI file does not allow.
func validated(tb testing.TB, api http.Handler) http.Handler {
	tb.Helper()
	served, err := servedContract()
	if err != nil {
		tb.Fatalf("apitest: read the OpenAPI file: %v", err)
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var body bytes.Buffer
		watched := middleware.NewWrapResponseWriter(w, r.ProtoMajor)
		watched.Tee(&body)
		api.ServeHTTP(watched, r)
		if r.Context().Err() != nil {
			return // The caller left, so the answer may be cut short.
		}
		if err := served.check(r, watched.Status(), w.Header(), &body); err != nil {
			tb.Errorf("%s %s answered %d, against openapi.json: %v", r.Method, r.URL.Path, watched.Status(), err)
		}
	})
}

// Describe reads an OpenAPI file with its extensible enums closed, since this version must list every value
// that it sends.
func Describe(file []byte) (*openapi3.T, error) {
	return openapi3.NewLoader().LoadFromData(bytes.ReplaceAll(file, []byte(`"x-extensible-enum"`), []byte(`"enum"`)))
}

func readContract(file []byte) (*contract, error) {
	doc, err := Describe(file)
	if err != nil {
		return nil, err
	}
	c := &contract{mux: http.NewServeMux(), operations: map[string]*openapi3.Operation{}}
	for path, item := range doc.Paths.Map() {
		for method, operation := range item.Operations() {
			pattern := method + " " + strings.Replace(path, "{path}", "{path...}", 1) // A tile's path has slashes.
			c.mux.Handle(pattern, http.NotFoundHandler())
			c.operations[pattern] = operation
		}
	}
	return c, nil
}

func (c *contract) check(r *http.Request, status int, header http.Header, body io.Reader) error {
	_, pattern := c.mux.Handler(r)
	operation := c.operations[pattern]
	switch {
	case r.Method == http.MethodOptions || r.Method == http.MethodHead:
		return nil
	case operation == nil && status < http.StatusBadRequest:
		return errors.New("there is no such operation")
	case operation == nil:
		return nil
	case operation.Responses.Status(status) == nil: // The library would let any redirect or 304 pass.
		return fmt.Errorf("%s has no such status", operation.OperationID)
	}
	if header.Get("Content-Encoding") == "gzip" {
		var err error
		if body, err = gzip.NewReader(body); err != nil {
			return err
		}
	}
	return openapi3filter.ValidateResponse(r.Context(), &openapi3filter.ResponseValidationInput{
		// Told that the file is version 3.1, kin-openapi compiles the schema for every answer, only to
		// fall back on its own validator, because the schema has references. So it is not told.
		RequestValidationInput: &openapi3filter.RequestValidationInput{
			Request: r, Route: &routers.Route{Spec: &openapi3.T{}, Operation: operation},
		},
		Status:  status,
		Header:  header,
		Body:    io.NopCloser(body),
		Options: &openapi3filter.Options{IncludeResponseStatus: true},
	})
}

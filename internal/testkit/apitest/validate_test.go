package apitest

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestContractAllowsOnlyWhatIsDescribed(t *testing.T) {
	c, err := servedContract()
	if err != nil {
		t.Fatal(err)
	}
	const (
		plain   = "application/json"
		problem = "application/problem+json"
		page    = `{"runs":[],"next_cursor":null}`
		missing = `{"title":"Not Found","status":404,"code":"not_found","detail":"No player has that id."}`
		runs    = "/v1/players/adder/runs"
	)
	for _, test := range []struct {
		name, path        string
		status            int
		contentType, body string
		allowed           bool
	}{
		{"a page", runs, 200, plain, page, true},
		{"a problem", runs, 404, problem, missing, true},
		{"a refusal of an unknown path", "/v2", 404, problem, missing, true},
		{"a success on an unknown path", "/v2", 200, plain, page, false},
		{"another status", runs, 202, plain, page, false},
		{"a 304 without an ETag to match", runs, 304, "", "", false},
		{"another type", runs, 404, plain, missing, false},
		{"another code", runs, 404, problem, strings.Replace(missing, "not_found", "deleted", 1), false},
		{"a problem without detail", runs, 404, problem, `{"title":"Not Found","status":404,"code":"not_found"}`, false},
		{"no Retry-After", runs, 429, problem, strings.Replace(missing, "not_found", "rate_limited", 1), false},
		{"null for a list", runs, 200, plain, `{"runs":null,"next_cursor":null}`, false},
		{"a missing key", runs, 200, plain, `{"runs":[]}`, false},
		{"an extra key", runs, 200, plain, `{"runs":[],"next_cursor":null,"token":"x"}`, false},
		{"a bad item", runs, 200, plain, `{"runs":[{}],"next_cursor":null}`, false},
	} {
		t.Run(test.name, func(t *testing.T) {
			request := httptest.NewRequest(http.MethodGet, test.path, nil)
			err := c.check(request, test.status, http.Header{"Content-Type": {test.contentType}}, strings.NewReader(test.body))
			if (err == nil) != test.allowed {
				t.Errorf("allowed = %t, want %t: %v", err == nil, test.allowed, err)
			}
		})
	}
}

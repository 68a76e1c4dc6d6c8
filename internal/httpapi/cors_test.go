package httpapi_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/internal/httpapi"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
)

func allowing(origins ...string) apitest.Option {
	return apitest.WithAPI(func(c *httpapi.Config) { c.CORSOrigins = append([]string{}, origins...) })
}

func (s instance) preflight(origin, method string) http.Header {
	return s.send(request{line: "OPTIONS /v1/runs", header: http.Header{
		"Origin":                         {origin},
		"Access-Control-Request-Method":  {method},
		"Access-Control-Request-Headers": {"authorization,content-encoding,content-type,if-none-match"},
	}}).header
}

func TestAGameOnAnotherOriginCanUseTheAPI(t *testing.T) {
	s := start(t, allowing("*"))
	const origin = "https://game.example"
	for _, method := range []string{"GET", "POST", "PUT", "PATCH", "DELETE"} {
		header := s.preflight(origin, method)
		equal(t, "the allowed origin for "+method, header.Get("Access-Control-Allow-Origin"), "*")
		contains(t, header.Get("Access-Control-Allow-Methods"), method)
		contains(t, header.Get("Access-Control-Allow-Headers"), "Authorization")
	}
	for _, token := range []string{s.register("adder").Token, "wrong"} {
		header := s.send(request{line: "POST /v1/runs", token: token, body: sample, header: http.Header{"Origin": {origin}}}).header
		equal(t, "the allowed origin", header.Get("Access-Control-Allow-Origin"), "*")
		equal(t, "cookies", header.Get("Access-Control-Allow-Credentials")+header.Get("Set-Cookie"), "")
		for _, exposed := range []string{"location", "retry-after", "etag"} {
			contains(t, strings.ToLower(header.Get("Access-Control-Expose-Headers")), exposed)
		}
	}
}

func TestOnlyListedOriginsAreAllowed(t *testing.T) {
	s := start(t, allowing("https://game.example"))
	allowed := func(on instance, origin string) string {
		return on.preflight(origin, http.MethodPost).Get("Access-Control-Allow-Origin")
	}
	equal(t, "a listed origin", allowed(s, "https://game.example"), "https://game.example")
	equal(t, "another origin", allowed(s, "https://other.example"), "")
	equal(t, "with an empty list", allowed(s.another(allowing()), "https://game.example"), "")
}

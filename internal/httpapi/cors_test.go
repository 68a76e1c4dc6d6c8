package httpapi_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/internal/httpapi"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func allowing(origins ...string) apitest.Option {
	return apitest.WithAPI(func(c *httpapi.Config) { c.CORSOrigins = append([]string{}, origins...) })
}

func preflight(s Instance, origin, method string) http.Header {
	return s.Send(Request{Line: "OPTIONS /v1/runs", Header: http.Header{
		"Origin":                         {origin},
		"Access-Control-Request-Method":  {method},
		"Access-Control-Request-Headers": {"authorization,content-encoding,content-type,user-agent,x-unity-version"},
	}}).Header
}

func TestAGameOnAnotherOriginCanUseTheAPI(t *testing.T) {
	s := Start(t, allowing("*"))
	const origin = "https://game.example"
	for _, method := range []string{"GET", "POST", "PUT", "PATCH", "DELETE"} {
		header := preflight(s, origin, method)
		Equal(t, "the allowed origin for "+method, header.Get("Access-Control-Allow-Origin"), "*")
		Contains(t, header.Get("Access-Control-Allow-Methods"), method)
		Contains(t, header.Get("Access-Control-Allow-Headers"), "Authorization")
		Contains(t, header.Get("Access-Control-Allow-Headers"), "User-Agent, X-Unity-Version")
	}
	for _, token := range []string{s.Register("adder").Token, "wrong"} {
		header := s.Send(Request{
			Line: "POST /v1/runs", Token: token, Body: Sample, Header: http.Header{"Origin": {origin}},
		}).Header
		Equal(t, "the allowed origin", header.Get("Access-Control-Allow-Origin"), "*")
		Equal(t, "cookies", header.Get("Access-Control-Allow-Credentials")+header.Get("Set-Cookie"), "")
		for _, exposed := range []string{"location", "retry-after", "etag"} {
			Contains(t, strings.ToLower(header.Get("Access-Control-Expose-Headers")), exposed)
		}
	}
}

func TestOnlyListedOriginsAreAllowed(t *testing.T) {
	s := Start(t, allowing("https://game.example"))
	allowed := func(on Instance, origin string) string {
		return preflight(on, origin, http.MethodPost).Get("Access-Control-Allow-Origin")
	}
	Equal(t, "a listed origin", allowed(s, "https://game.example"), "https://game.example")
	Equal(t, "another origin", allowed(s, "https://other.example"), "")
	Equal(t, "with an empty list", allowed(s.Another(allowing()), "https://game.example"), "")
}

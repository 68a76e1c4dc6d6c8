package web

import (
	"net/http"
	"net/http/httptest"
	"strings"

	"github.com/snakeproof/snakeproof/client"
)

// inProcessURL is the API's address for a visit. Nothing ever dials it.
const inProcessURL = "http://api.invalid"

// visit is a request for a page, with the means to read the API on the visitor's behalf.
type visit struct {
	*http.Request
	api *client.Client
	// serviceURL begins a link that must work from outside the site.
	serviceURL string
}

func (s *site) newVisit(r *http.Request) (visit, error) {
	transport := inProcess{api: s.api, visitor: r}
	c, err := client.New(inProcessURL, client.WithHTTPClient(&http.Client{Transport: transport}), client.WithRetries(0))
	return visit{Request: r, api: c, serviceURL: s.serviceURL(r)}, err
}

// cursor chooses a page of a list.
func (v visit) cursor() client.Cursor { return client.Cursor(v.URL.Query().Get("cursor")) }

// serviceURL is the public URL, or else the address that the visitor used. A false Host header spoils only
// the sender's own page.
func (s *site) serviceURL(r *http.Request) string {
	if s.PublicURL != nil {
		return s.PublicURL.String()
	}
	if r.TLS != nil || strings.HasPrefix(r.Header.Get("X-Forwarded-Proto"), "https") {
		return "https://" + r.Host
	}
	return "http://" + r.Host
}

// inProcess hands requests straight to the API's handler as though the visitor had sent them,
// so that rate limits stay per visitor.
type inProcess struct {
	api     http.Handler
	visitor *http.Request
}

func (t inProcess) RoundTrip(outgoing *http.Request) (*http.Response, error) {
	r := outgoing.Clone(outgoing.Context())
	r.RemoteAddr = t.visitor.RemoteAddr
	r.Header["X-Forwarded-For"] = t.visitor.Header.Values("X-Forwarded-For")
	if r.Body == nil {
		r.Body = http.NoBody
	}
	defer r.Body.Close()
	answer := httptest.NewRecorder()
	t.api.ServeHTTP(answer, r)
	return answer.Result(), nil
}

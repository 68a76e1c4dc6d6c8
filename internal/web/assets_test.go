package web_test

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/web"
)

func answer(h http.Handler, address string, header ...string) *httptest.ResponseRecorder {
	r := httptest.NewRequest(http.MethodGet, address, nil)
	for i := 0; i < len(header); i += 2 {
		r.Header.Add(header[i], header[i+1])
	}
	w := httptest.NewRecorder()
	h.ServeHTTP(w, r)
	return w
}

func TestAssetsAreRevalidated(t *testing.T) {
	t.Parallel()
	pages := web.New(http.NotFoundHandler(), web.Config{})
	first := answer(pages, "/snakeproof.js")
	second := answer(pages, "/snakeproof.js", "If-None-Match", first.Header().Get("ETag"))
	expect(t, "the two statuses", [2]int{first.Code, second.Code}, [2]int{http.StatusOK, http.StatusNotModified})
	expect(t, "Vary on both",
		first.Header().Get("Vary")+", "+second.Header().Get("Vary"), "Accept-Encoding, Accept-Encoding")
}

func TestOnlyAClientThatAcceptsGzipGetsIt(t *testing.T) {
	t.Parallel()
	pages := web.New(http.NotFoundHandler(), web.Config{})
	for _, address := range []string{"/snakeproof.js", "/watch"} {
		plain := answer(pages, address).Body.String()
		for accepted, want := range map[string]bool{
			"gzip": true, "br, GZIP ; q=0.5": true, "gzip, deflate;q=0.5": true, "*;q=0, gzip": true,
			"": false, "gzip;q=0": false, "gzip; Q=0.000, *": false, "*;q=0": false, "br, notgzip": false,
		} {
			w := answer(pages, address, "Accept-Encoding", accepted)
			body := io.Reader(w.Body)
			if want {
				body = testkit.Must(gzip.NewReader(body))(t)
			}
			got := w.Header().Get("Content-Encoding")
			if (got == "gzip") != want || string(testkit.Must(io.ReadAll(body))(t)) != plain {
				t.Errorf("%s for %q has the encoding %q, or another body", address, accepted, got)
			}
		}
	}
}

func TestAPrefixIsOptionalInRequestsAndPresentInAnswers(t *testing.T) {
	t.Parallel()
	api := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, "API "+r.URL.RequestURI())
	})
	pages := web.New(api, web.Config{PublicURL: testkit.Must(url.Parse("https://example.com/my%20games/snake"))(t)})
	const prefix = "/my%20games/snake"
	for address, want := range map[string]string{
		prefix:                        `src="` + prefix + `/static/js/play/main.js"`,
		prefix + "/watch":             `href="` + prefix + `/leaderboards"`,
		"/watch":                      `href="` + prefix + `/leaderboards"`,
		prefix + "//watch?tick=1":     `href="` + prefix + `/watch?tick=1"`,
		prefix + "/snakeproof.js":     "export class Client",
		prefix + "/v1/runs/a%2Fb?c=d": "API /v1/runs/a%2Fb?c=d",
		"/v1/boards":                  "API /v1/boards",
		prefix + "s/v1/boards":        "API " + prefix + "s/v1/boards",
	} {
		if body := answer(pages, address).Body.String(); !strings.Contains(body, want) {
			t.Errorf("%s lacks %s:\n%.400s", address, want, body)
		}
	}
}

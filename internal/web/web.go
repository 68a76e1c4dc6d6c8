// Package web serves Snakeproof's pages, their assets and the JavaScript SDK, all embedded.
//
// The pages are an ordinary client of the API, in the browser through the SDK and on the server
// through package client, so they can show nothing that the API does not offer to everyone.
//
// A page is a file in templates and a line in [pages]. Go code names paths without the service's
// prefix. A template puts {{root}} before each path, and a script passes it to href in paths.js.
package web

import (
	"html/template"
	"net/http"
	"net/url"
	"path"
	"runtime"
	"strings"
	"time"

	"github.com/klauspost/compress/gzhttp"
)

// contentSecurityPolicy allows this service's own files and nothing else. With Trusted Types
// required and no policy to make them, a script cannot turn a string into markup at all.
const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
	"connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'; " +
	"require-trusted-types-for 'script'; trusted-types 'none'"

var pages = map[string]page{
	"GET /{$}":                              shell("play"),
	"GET /watch":                            shell("watch"),
	"GET /account":                          shell("account"),
	"GET /moderate":                         shell("moderate"),
	"GET /runs/{id}":                        runPage,
	"GET /players":                          searchPage,
	"GET /players/{id}":                     playerPage,
	"GET /modes":                            modesPage,
	"GET /leaderboards":                     firstLeaderboard,
	"GET /leaderboards/{mode}":              leaderboardPage,
	"GET /leaderboards/{mode}/players/{id}": leaderboardPage,
	"GET /competitions":                     competitionsPage,
	"GET /competitions/{id}":                competitionPage,
	"GET /docs":                             manualPage,
	"GET /docs/{name}":                      manualPage,
	"GET /proof":                            proofPage,
	"GET /reference":                        referencePage,
}

// embeds are the only pages that another site may frame.
var embeds = map[string]page{
	"GET /embed/leaderboards/{mode}": embeddedLeaderboard,
	"GET /embed/competitions/{id}":   embeddedStandings,
}

// Config is what the operator chooses.
type Config struct {
	// PublicURL is the address at which people reach the service, with no slash at its end. It may be nil.
	// If it has a path, requests are answered with or without that prefix, and every link has it.
	PublicURL *url.URL
	// Pace, if it is not nil, runs the work for each page and asset when its visitor's turn comes. It fails if too
	// many of their requests are waiting.
	Pace func(r *http.Request, prepare func() (took time.Duration, size int)) error
}

// site is what all pages share.
type site struct {
	Config
	api       http.Handler
	prefix    prefix
	templates map[string]*template.Template
	// rendering has a place for each page that is being made. It leaves half the cores to the API.
	rendering chan struct{}
}

// New returns a handler that serves the pages and assets and passes every other request to api.
func New(api http.Handler, config Config) http.Handler {
	s := &site{
		Config: config, api: api, prefix: prefixOf(config.PublicURL),
		rendering: make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/2)),
	}
	s.templates = parseTemplates(s.prefix)

	routes := http.NewServeMux()
	for pattern, p := range pages {
		routes.Handle(pattern, s.handler(p))
	}
	for pattern, p := range embeds {
		routes.Handle(pattern, s.embedHandler(p))
	}
	for name, file := range assets() {
		routes.Handle("GET "+name, s.assetHandler(file))
	}
	routes.Handle("GET /", s.handler(missingPage))
	compressed := gzhttp.GzipHandler(routes)

	return s.prefix.strip(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, pattern := routes.Handler(r); pattern == "" || (pattern == "GET /" && !isLostVisitor(r)) {
			api.ServeHTTP(w, r)
			return
		}
		setPolicy(w.Header())
		if to, differs := cleaned(r.URL); !differs {
			compressed.ServeHTTP(w, r)
		} else if s.inTurn(w, r, func() (time.Duration, int) { return 0, 0 }) {
			s.prefix.redirect(w, r, to)
		}
	}))
}

// inTurn runs prepare within the visitor's share of the service. If that fails, it sends the refusal and returns false.
func (s *site) inTurn(w http.ResponseWriter, r *http.Request, prepare func() (took time.Duration, size int)) bool {
	if s.Pace == nil {
		prepare()
	} else if err := s.Pace(r, prepare); err != nil {
		w.Header().Set("Retry-After", "1")
		http.Error(w, "Too many of your requests are in progress. Try again in a moment.", http.StatusTooManyRequests)
		return false
	}
	return true
}

// isLostVisitor reports whether a request that matches no page is a browser's, and not for the API.
func isLostVisitor(r *http.Request) bool {
	switch first, _, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/"); first {
	case "v1", "log", "healthz", "readyz", "metrics", "openapi.json":
		return false
	case "runs":
		if name := path.Base(r.URL.Path); name == "preview.png" || name == "clip.gif" {
			return false
		}
	}
	return strings.Contains(r.Header.Get("Accept"), "text/html")
}

func setPolicy(h http.Header) {
	h.Set("Content-Security-Policy", contentSecurityPolicy)
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Referrer-Policy", "same-origin")
	h.Set("Cache-Control", "no-cache")
}

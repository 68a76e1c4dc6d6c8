// Package web serves Snakeproof's pages, their assets and the JavaScript SDK, all embedded.
//
// The pages are an ordinary client of the API, in the browser through the SDK and on the server
// through package client, so they can show nothing that the API does not offer to everyone.
package web

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/go-chi/chi/v5/middleware"
)

// contentSecurityPolicy allows this service's own files and nothing else. With Trusted Types
// required and no policy to make them, a script cannot turn a string into markup at all.
const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
	"connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'; " +
	"require-trusted-types-for 'script'; trusted-types 'none'"

// Config is what the operator chooses.
type Config struct {
	// PublicURL is the address at which people reach the service, with no slash at its end. It may be nil.
	PublicURL *url.URL
}

// New returns a handler that serves the pages and assets and passes every other request to api.
func New(api http.Handler, _ Config) http.Handler {
	routes := http.NewServeMux()
	for pattern, p := range map[string]page{
		"GET /{$}":                               shell("play"),
		"GET /watch":                             shell("watch"),
		"GET /account":                           shell("account"),
		"GET /moderate":                          shell("moderate"),
		"GET /runs/{id}":                         runPage,
		"GET /players/{id}":                      playerPage,
		"GET /leaderboards":                      firstLeaderboard,
		"GET /leaderboards/{board}":              leaderboardPage,
		"GET /leaderboards/{board}/players/{id}": leaderboardPage,
		"GET /reference":                         referencePage,
	} {
		routes.Handle(pattern, p.handler(api))
	}
	for address, file := range assets() {
		routes.Handle("GET "+address, file)
	}
	routes.Handle("GET /", page(missingPage).handler(api))

	site := middleware.Compress(5)(withPolicy(routes))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, pattern := routes.Handler(r); pattern == "" || (pattern == "GET /" && !isLostVisitor(r)) {
			api.ServeHTTP(w, r)
			return
		}
		site.ServeHTTP(w, r)
	})
}

// isLostVisitor reports whether a request that matches no page is a browser's, and not for the API.
func isLostVisitor(r *http.Request) bool {
	switch first, _, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/"); first {
	case "v1", "healthz", "readyz", "metrics", "openapi.json":
		return false
	default:
		return strings.Contains(r.Header.Get("Accept"), "text/html")
	}
}

func withPolicy(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", contentSecurityPolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		w.Header().Set("Cache-Control", "no-cache")
		next.ServeHTTP(w, r)
	})
}

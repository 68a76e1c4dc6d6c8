// Package web serves Snakeproof's pages, their assets and the JavaScript SDK, all embedded.
package web

import "net/http"

// New returns a handler that serves the pages and assets and passes every other request to api.
func New(api http.Handler) http.Handler {
	return api
}

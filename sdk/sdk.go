// Package sdk embeds the clients for other languages, so that the service can serve the very
// files that are packaged. Go programs use package client instead.
package sdk

import _ "embed" // for go:embed

// JavaScript is the module snakeproof.js.
//
//go:embed js/snakeproof.js
var JavaScript []byte

// TypeScript is that module's declarations, snakeproof.d.ts.
//
//go:embed js/snakeproof.d.ts
var TypeScript []byte

// Python is the module snakeproof.py.
//
//go:embed python/snakeproof.py
var Python []byte

// Package vectors embeds the conformance vectors, so that the service can serve
// the very files that the tests read. It lies here because go:embed cannot reach
// another folder. Like the rest of testdata, it is not part of the module's API.
package vectors

import "embed"

// Files holds rules.jsonl, rules2.jsonl and reading.jsonl.
//
//go:embed rules.jsonl rules2.jsonl reading.jsonl
var Files embed.FS

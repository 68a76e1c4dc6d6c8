// Package docs embeds the manual, which the service serves. It lies here because go:embed
// cannot reach another folder. It is not part of the module's API, and may change or go in any release.
package docs

import "embed"

// Files holds the pages, in Markdown.
//
//go:embed *.md
var Files embed.FS

package web

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"time"

	vectors "github.com/snakeproof/snakeproof/replay/testdata"
	"github.com/snakeproof/snakeproof/sdk"
)

//go:embed static
var staticFiles embed.FS

// mediaTypes stands in for package mime, whose answers depend on the machine's own tables.
var mediaTypes = map[string]string{
	".css":   "text/css; charset=utf-8",
	".js":    "text/javascript; charset=utf-8",
	".jsonl": "text/plain; charset=utf-8", // A browser shows text, and would download anything else.
	".py":    "text/plain; charset=utf-8",
	".svg":   "image/svg+xml",
	".ts":    "text/plain; charset=utf-8",
}

// asset is an embedded file. Browsers revalidate it on each use, so an upgrade never leaves
// them with a mix of old and new modules.
type asset struct {
	content   []byte
	mediaType string
	etag      string
}

func newAsset(name string, content []byte) asset {
	sum := sha256.Sum256(content)
	return asset{
		content:   content,
		mediaType: mediaTypes[path.Ext(name)],
		etag:      fmt.Sprintf(`"%x"`, sum[:12]),
	}
}

// assets returns every asset by its path.
func assets() map[string]asset {
	all := map[string]asset{
		"/snakeproof.js":   newAsset("snakeproof.js", sdk.JavaScript),
		"/snakeproof.d.ts": newAsset("snakeproof.d.ts", sdk.TypeScript),
		"/snakeproof.py":   newAsset("snakeproof.py", sdk.Python),
	}
	addFiles(all, "/", staticFiles)
	addFiles(all, "/vectors/", vectors.Files)
	return all
}

func addFiles(all map[string]asset, under string, files embed.FS) {
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := files.ReadFile(name)
		all[under+name] = newAsset(name, content)
		return err
	})
	if err != nil {
		panic(err) // Embedded files can always be read.
	}
}

func (s *site) assetHandler(a asset) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*") // Games on other origins import the SDK.
		unchanged := strings.Contains(r.Header.Get("If-None-Match"), a.etag)
		if !unchanged && !s.inTurn(w, r, func() (time.Duration, int) { return 0, len(a.content) }) {
			return
		}
		w.Header().Set("ETag", "W/"+a.etag) // It is weak, since the body may be compressed.
		if unchanged {
			w.WriteHeader(http.StatusNotModified)
			return
		}
		w.Header().Set("Content-Type", a.mediaType)
		_, _ = w.Write(a.content)
	}
}

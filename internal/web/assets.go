package web

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"
)

//go:embed static
var staticFiles embed.FS

//go:embed sdk/snakeproof.js
var sdk []byte

// mediaTypes stands in for package mime, whose answers depend on the machine's own tables.
var mediaTypes = map[string]string{
	".css": "text/css; charset=utf-8",
	".js":  "text/javascript; charset=utf-8",
	".svg": "image/svg+xml",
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
	return asset{content: content, mediaType: mediaTypes[path.Ext(name)], etag: fmt.Sprintf(`"%x"`, sum[:12])}
}

// assets returns every asset by its address.
func assets() map[string]asset {
	all := map[string]asset{"/snakeproof.js": newAsset("snakeproof.js", sdk)}
	err := fs.WalkDir(staticFiles, "static", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := staticFiles.ReadFile(name)
		all["/"+name] = newAsset(name, content)
		return err
	})
	if err != nil {
		panic(err) // embedded files can always be read
	}
	return all
}

func (a asset) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Access-Control-Allow-Origin", "*") // games on other origins import the SDK
	w.Header().Set("ETag", "W/"+a.etag)                // weak, since the body may be compressed
	if strings.Contains(r.Header.Get("If-None-Match"), a.etag) {
		w.WriteHeader(http.StatusNotModified)
		return
	}
	w.Header().Set("Content-Type", a.mediaType)
	_, _ = w.Write(a.content)
}

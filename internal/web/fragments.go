package web

import (
	"encoding/json"
	"html/template"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/snakeproof/snakeproof/client"
)

// maxFragments keeps the cache to a few megabytes.
const maxFragments = 4096

// fragmentCache remembers what templates made of their data. A table's rows are most of the cost of its page,
// and few differ from one visit to the next. The key is all of the data, so a fragment is never stale.
type fragmentCache struct {
	templates *template.Template
	rendered  *lru.Cache[fragmentKey, template.HTML]
}

type fragmentKey struct{ template, data string }

func newFragmentCache(templates *template.Template) fragmentCache {
	rendered, _ := lru.New[fragmentKey, template.HTML](maxFragments) // it fails only on a size of zero
	return fragmentCache{templates, rendered}
}

// unranked keeps a row in the cache while the rows above it come and go.
func unranked(entry client.Entry) client.Entry {
	entry.Rank = 0
	return entry
}

// render executes a template, which must show nothing of data that its JSON leaves out.
func (c fragmentCache) render(name string, data any) (template.HTML, error) {
	encoded, err := json.Marshal(data)
	if err != nil {
		return "", err
	}
	key := fragmentKey{name, string(encoded)}
	if fragment, ok := c.rendered.Get(key); ok {
		return fragment, nil
	}
	var html strings.Builder
	if err := c.templates.ExecuteTemplate(&html, name, data); err != nil {
		return "", err
	}
	fragment := template.HTML(html.String()) //nolint:gosec // html/template has escaped it
	c.rendered.Add(key, fragment)
	return fragment, nil
}

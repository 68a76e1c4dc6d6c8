package web

import (
	"net/http"
	"net/url"
	"path"
	"strings"
)

// prefix is the escaped path under which people reach the service, such as "/snake". At the root it is empty.
type prefix string

func prefixOf(public *url.URL) prefix {
	if public == nil {
		return ""
	}
	return prefix(strings.TrimRight(public.EscapedPath(), "/"))
}

// strip removes the prefix from the requests that have it. A proxy may or may not have done so already.
func (p prefix) strip(next http.Handler) http.Handler {
	if p == "" {
		return next
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if rest, found := strings.CutPrefix(r.URL.EscapedPath(), string(p)); found && (rest == "" || rest[0] == '/') {
			r = r.Clone(r.Context())
			r.URL.RawPath = "/" + strings.TrimPrefix(rest, "/")
			r.URL.Path, _ = url.PathUnescape(r.URL.RawPath) // EscapedPath is always well formed
			if r.URL.RawPath == r.URL.Path {
				r.URL.RawPath = "" // routers take a RawPath to mean that the path has escapes
			}
		}
		next.ServeHTTP(w, r)
	})
}

// redirectUnclean answers a path with "//" or ".." in it, and reports whether it did.
// [http.ServeMux] would redirect too, but without the prefix.
func (p prefix) redirectUnclean(w http.ResponseWriter, r *http.Request) bool {
	asked := r.URL.EscapedPath()
	clean := path.Clean("/" + asked)
	if asked == clean {
		return false
	}
	if r.URL.RawQuery != "" {
		clean += "?" + r.URL.RawQuery
	}
	p.redirect(w, r, clean)
	return true
}

func (p prefix) redirect(w http.ResponseWriter, r *http.Request, to string) {
	http.Redirect(w, r, string(p)+to, http.StatusFound)
}

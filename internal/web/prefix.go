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
			r.URL.Path, _ = url.PathUnescape(r.URL.RawPath) // EscapedPath is always well formed.
			if r.URL.RawPath == r.URL.Path {
				r.URL.RawPath = "" // Routers take a RawPath to mean that the path has escapes.
			}
		}
		next.ServeHTTP(w, r)
	})
}

// cleaned returns where to send a request whose path has "//" or ".." in it.
// [http.ServeMux] would redirect too, but without the prefix.
func cleaned(u *url.URL) (to string, differs bool) {
	to = path.Clean("/" + u.EscapedPath())
	differs = to != u.EscapedPath()
	if u.RawQuery != "" {
		to += "?" + u.RawQuery
	}
	return to, differs
}

func (p prefix) redirect(w http.ResponseWriter, r *http.Request, to string) {
	http.Redirect(w, r, string(p)+to, http.StatusFound)
}

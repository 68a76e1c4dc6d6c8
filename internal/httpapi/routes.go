package httpapi

import (
	"net/http"
	"slices"
	"strings"

	"github.com/go-chi/chi/v5"

	"github.com/snakeproof/snakeproof/internal/model"
)

// route is one operation, with who may call it and the query parameters that it takes.
type route struct {
	method, pattern string
	who             audience
	handle          func(*call) error
	parameters      []string
}

// unmatched stands for the pattern of a request that has no route.
const unmatched = "unmatched"

// limited reports whether the route counts against its callers' limits, as all but the probes and the OpenAPI file do.
func (r route) limited() bool { return strings.Count(r.pattern, "/") > 1 }

// paged returns the parameters of a list that also takes these.
func paged(parameters ...string) []string { return append(parameters, "limit", "cursor") }

func (s *server) routes() []route {
	return slices.Concat(
		s.playerRoutes(), s.runRoutes(), s.proofRoutes(), s.publicLogRoutes(), s.leaderboardRoutes(), s.competitionRoutes(),
		s.moderationRoutes(), s.consoleRoutes(), s.sharingRoutes(), s.probeRoutes())
}

func noSuchRoute(*call) error {
	return model.Refuse(model.NotFound, "there is no such route: /openapi.json lists them all")
}

func noSuchMethod(router chi.Routes) func(*call) error {
	return func(c *call) error {
		allowed := slices.DeleteFunc(slices.Clone(methods), func(method string) bool {
			if method == http.MethodHead {
				method = http.MethodGet
			}
			return !router.Match(chi.NewRouteContext(), method, c.request.URL.Path)
		})
		if len(allowed) == 0 {
			return noSuchRoute(c)
		}
		c.Header().Set("Allow", strings.Join(allowed, ", "))
		return model.Refuse(methodNotAllowed, "this route does not take this method: use %s", strings.Join(allowed, " or "))
	}
}

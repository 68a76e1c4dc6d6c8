package httpapi

import (
	"net/http"
	"slices"
	"strings"

	"github.com/go-chi/chi/v5"

	"github.com/snakeproof/snakeproof/internal/httpapi/limits"
	"github.com/snakeproof/snakeproof/internal/model"
)

// route is one operation, with who may call it, its class of cost, and the query parameters that it takes.
type route struct {
	method, pattern string
	who             audience
	cost            limits.Class
	handle          func(*call) error
	parameters      []string
}

// unmatched stands for the pattern of a request that has no route.
const unmatched = "unmatched"

// paged returns the parameters of a list that also takes these.
func paged(parameters ...string) []string { return append(parameters, "limit", "cursor") }

func (s *server) routes() []route {
	return slices.Concat(
		s.playerRoutes(), s.runRoutes(), s.proofRoutes(), s.pictureRoutes(), s.publicLogRoutes(),
		s.leaderboardRoutes(), s.competitionRoutes(), s.moderationRoutes(), s.consoleRoutes(), s.webhookRoutes(),
		s.signInRoutes(), s.modeRoutes(), s.rejectionRoutes(), s.probeRoutes())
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
		return model.Refuse(methodNotAllowed,
			"this route does not take this method: use %s", strings.Join(allowed, " or "))
	}
}

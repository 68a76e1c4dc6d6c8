package httpapi

import (
	"net/http"
	"slices"
	"strings"

	"github.com/go-chi/chi/v5"

	"github.com/snakeproof/snakeproof/internal/ledger"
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

// versioned reports whether the route is part of the API proper, rather than a probe or a file.
func (r route) versioned() bool { return strings.HasPrefix(r.pattern, "/v1/") }

func (s *server) routes() []route {
	paged := []string{"limit", "cursor"}
	filtered := []string{"division", "live", "period", "game", "daily"}
	return []route{
		{http.MethodPost, "/v1/players", anyoneOrAdmin, s.register, nil},
		{http.MethodGet, "/v1/me", players, s.me, nil},
		{http.MethodGet, "/v1/players/{id}", anyone, s.player, nil},
		{http.MethodPatch, "/v1/players/{id}", thatPlayerOrModerators, s.changePlayer, nil},
		{http.MethodDelete, "/v1/players/{id}", thatPlayerOrModerators, s.deletePlayer, nil},
		{http.MethodPost, "/v1/players/{id}/token", thatPlayerOrModerators, s.replaceToken, nil},
		{http.MethodGet, "/v1/players/{id}/export", thatPlayerOrModerators, s.export, nil},
		{http.MethodGet, "/v1/players/{id}/runs", anyone, s.playerRuns, paged},

		{http.MethodPost, "/v1/tickets", players, s.issueTicket, nil},
		{http.MethodPost, "/v1/runs", submitters, s.submit, []string{"ticket"}},
		{http.MethodGet, "/v1/runs/{id}", anyone, s.run, nil},
		{http.MethodGet, "/v1/runs/{id}/replay", anyone, s.replay, nil},

		{http.MethodPost, "/v1/verify", anyone, s.verify, nil},
		{http.MethodGet, "/v1/runs/{id}/audit", anyone, s.audit, nil},
		{http.MethodGet, "/v1/runs/{id}/receipt", anyone, s.receipt, nil},
		{http.MethodGet, "/v1/receipt-keys", anyone, s.receiptKeys, nil},

		{http.MethodGet, "/v1/boards", anyone, s.boards, []string{"day"}},
		{http.MethodGet, "/v1/leaderboards/{board}", anyone, s.leaderboard, slices.Concat(filtered, paged, []string{"players"})},
		{http.MethodGet, "/v1/leaderboards/{board}/players/{id}", anyone, s.window, slices.Concat(filtered, []string{"around"})},

		{http.MethodPost, "/v1/runs/{id}/disputes", players, s.openDispute, nil},
		{http.MethodGet, "/v1/disputes", moderators, s.disputes, slices.Concat(paged, []string{"status"})},
		{http.MethodPost, "/v1/disputes/{id}/ruling", moderators, s.rule, nil},
		{http.MethodPut, "/v1/runs/{id}/status", moderators, s.setRunStatus, nil},
		{http.MethodGet, "/v1/history", moderators, s.history, slices.Concat(paged, []string{"player"})},
		{http.MethodPost, "/v1/moderators", admin, s.addModerator, nil},
		{http.MethodGet, "/v1/moderators", admin, s.moderators, nil},
		{http.MethodDelete, "/v1/moderators/{id}", admin, s.revokeModerator, nil},

		{http.MethodGet, "/healthz", anyone, health, nil},
		{http.MethodGet, "/readyz", anyone, s.ready, nil},
		{http.MethodGet, "/metrics", anyone, s.metrics.expose, nil},
		{http.MethodGet, "/openapi.json", anyone, openAPI, nil},
	}
}

func noSuchRoute(*call) error {
	return ledger.Refuse(ledger.NotFound, "there is no such route: /openapi.json lists them all")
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
		return ledger.Refuse(methodNotAllowed, "this route does not take this method: use %s", strings.Join(allowed, " or "))
	}
}

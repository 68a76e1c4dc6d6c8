package httpapi_test

import (
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
)

// cast is one of everything that a route can be about, and the tokens of those who may act on it.
type cast struct {
	ids                     map[string]string // by the path segment before an id
	owner, moderator, admin string
	ticket                  string
}

func (s instance) cast(name string) cast {
	s.t.Helper()
	owner, run := s.entrant(name, eat(1))
	moderator, _ := s.moderator(name)
	c := cast{
		ids: map[string]string{
			"players": owner.ID, "runs": run.ID, "disputes": s.dispute(owner, run.ID).ID, "moderators": moderator.ID, "friends": s.register(name + " friend").ID,
		},
		owner: owner.Token, moderator: moderator.Token, admin: s.AdminToken, ticket: s.ticket(owner, client.NewDeal).Ticket,
	}
	for segment, create := range castExtras {
		c.ids[segment] = create(s)
	}
	return c
}

// castExtras lets the tests of a subject add what its routes are about, by the path segment before its id.
var castExtras = map[string]func(instance) string{}

// request is a good one for an operation, with the OpenAPI file's example as its body.
func (c cast) request(pattern string, operation *openapi3.Operation) request {
	r := request{line: strings.Replace(pattern, "{board}", "12x12", 1)}
	for kind, id := range c.ids {
		r.line = strings.Replace(r.line, kind+"/{id}", kind+"/"+id, 1)
		r.line = strings.Replace(r.line, kind+"/{path}", kind+"/"+id, 1)
	}
	if operation.RequestBody != nil {
		example := show(operation.RequestBody.Value.Content.Get("application/json").Example)
		r.body = strings.Replace(example, `"name":"`, `"name":"`+c.ids["runs"][:8], 1) // a name can be taken only once
		r.body = strings.Replace(r.body, "TICKET", c.ticket, 1)
	}
	return r
}

// tokenFor returns the most powerful token that an operation takes.
func (c cast) tokenFor(operation *openapi3.Operation) string {
	if slices.Contains(schemesOf(operation), "admin") {
		return c.admin
	}
	return c.owner
}

func schemesOf(operation *openapi3.Operation) (schemes []string) {
	for _, requirement := range *operation.Security {
		schemes = slices.AppendSeq(schemes, maps.Keys(requirement))
	}
	return schemes
}

// audiences says who may call each route that is not public. The owner is the player whom the route is about.
var audiences = map[string]string{
	"POST /v1/players":              "nobody owner stranger moderator admin",
	"GET /v1/me":                    "owner stranger",
	"POST /v1/runs":                 "owner stranger",
	"GET /v1/players":               "nobody owner stranger moderator admin",
	"GET /v1/me/friends":            "owner stranger",
	"PUT /v1/me/friends/{id}":       "owner stranger",
	"DELETE /v1/me/friends/{id}":    "owner stranger",
	"GET /v1/me/disputes":           "owner stranger",
	"GET /v1/disputes/{id}":         "owner moderator admin",
	"POST /v1/progress":             "owner",
	"POST /v1/tickets":              "owner stranger",
	"POST /v1/runs/{id}/disputes":   "owner stranger",
	"PATCH /v1/players/{id}":        "owner moderator admin",
	"DELETE /v1/players/{id}":       "owner moderator admin",
	"POST /v1/players/{id}/token":   "owner moderator admin",
	"GET /v1/players/{id}/export":   "owner moderator admin",
	"PUT /v1/runs/{id}/status":      "moderator admin",
	"GET /v1/disputes":              "moderator admin",
	"POST /v1/disputes/{id}/ruling": "moderator admin",
	"GET /v1/history":               "moderator admin",
	"POST /v1/moderators":           "admin",
	"GET /v1/moderators":            "admin",
	"DELETE /v1/moderators/{id}":    "admin",
}

// deadTokens returns one of each kind of token that does not work.
func (s instance) deadTokens() map[string]string {
	s.t.Helper()
	replaced, deleted := s.register("replaced"), s.register("deleted")
	revoked, _ := s.moderator("revoked")
	try(replaced.api.ReplaceToken(s.ctx, replaced.ID)).must(s.t)
	did(deleted.api.DeletePlayer(s.ctx, deleted.ID)).must(s.t)
	did(s.Admin().RevokeModerator(s.ctx, revoked.ID)).must(s.t)
	return map[string]string{
		"nobody": "", "wrong": s.AdminToken + "x", "binary": "spp_\x00\xff", "replaced": replaced.Token, "deleted": deleted.Token, "revoked": revoked.Token,
	}
}

func TestEveryRouteAgainstEveryCredential(t *testing.T) {
	s := start(t)
	dead, stranger := s.deadTokens(), s.register("stranger")
	casts := 1
	c := s.cast(show(casts))
	for pattern, operation := range s.operations() {
		audience, restricted := audiences[pattern]
		equal(t, "whether the OpenAPI file restricts "+pattern, len(schemesOf(operation)) > 0, restricted)
		for _, who := range slices.AppendSeq([]string{"owner", "stranger", "moderator", "admin"}, maps.Keys(dead)) {
			r := c.request(pattern, operation)
			token, isDead := dead[who]
			if !isDead {
				token = map[string]string{"owner": c.owner, "stranger": stranger.Token, "moderator": c.moderator, "admin": c.admin}[who]
			}
			if r.token = token; pattern == "GET /v1/players" {
				r.line += "?name=a"
			}

			want := http.StatusForbidden
			if !restricted || slices.Contains(strings.Fields(audience), who) {
				want = http.StatusOK
			} else if isDead {
				want = http.StatusUnauthorized
			}
			got := s.send(r)
			if max(got.status, 299) != max(want, 299) { // any success will do
				t.Errorf("%s as %s: got %d %s, want %d", pattern, who, got.status, got.body, want)
			}
			if restricted && want == http.StatusOK && !strings.HasPrefix(pattern, "GET") {
				casts++
				c = s.cast(show(casts))
			}
		}
	}
}

func TestSomeFieldsNeedMoreThanTheirRoute(t *testing.T) {
	s := start(t)
	adder := s.register("adder")
	_, mongoose := s.moderator("mongoose")
	for _, change := range []client.PlayerChange{
		{Banned: new(false)}, {NameLocked: new(false)}, {Division: new(client.Bot)}, {Name: new("asp"), Banned: new(true)},
	} {
		try(adder.api.ChangePlayer(s.ctx, adder.ID, change)).refused(t, "forbidden")
	}
	equal(t, "the name", try(adder.api.Me(s.ctx)).must(t).Name, "adder")
	for _, c := range []*client.Client{s.Client, adder.api, mongoose} {
		try(c.Register(s.ctx, client.Registration{Name: "krait", ExternalID: "7"})).refused(t, "forbidden")
	}
}

func TestWithoutAnAdminTokenNoOneHoldsIt(t *testing.T) {
	s := start(t, apitest.WithService(func(c *service.Config) { c.AdminToken = "" }))
	for _, value := range []string{"", "Bearer", "Bearer ", "Bearer  \t"} {
		s.send(request{line: "GET /v1/moderators", header: http.Header{"Authorization": {value}}}).refused(t, http.StatusUnauthorized, "unauthorized")
	}
}

func TestAnUnknownIDIsNotFoundOnEveryRoute(t *testing.T) {
	s := start(t)
	c := s.cast("a")
	for pattern, operation := range s.operations() {
		if !strings.Contains(pattern, "{id}") {
			continue
		}
		code := "not_found"
		if strings.Contains(pattern, "/leaderboards/") {
			code = "not_ranked"
		}
		for _, id := range []string{"nobody", "%00", "%ff", "a%2Fb", "'", strings.Repeat("a", 5000)} {
			r := c.request(strings.Replace(pattern, "{id}", id, 1), operation)
			r.token = c.tokenFor(operation)
			s.send(r).refused(t, http.StatusNotFound, code)
		}
	}
}

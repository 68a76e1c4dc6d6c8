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
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

// cast is one of everything that a route can be about, and the tokens of those who may act on it.
type cast struct {
	ids                     map[string]string // by the path segment before an id
	owner, moderator, admin string
	ticket                  string
	newLinkCode             func() string
}

func newCast(s Instance, name string) cast {
	s.T.Helper()
	owner, run := s.Entrant(name, Eat(1))
	moderator, _ := s.Moderator(name)
	c := cast{
		ids: map[string]string{
			"players": owner.ID, "runs": run.ID, "disputes": s.Dispute(owner, run.ID).ID,
			"moderators": moderator.ID, "friends": s.Register(name + " friend").ID,
		},
		owner: owner.Token, moderator: moderator.Token, admin: s.AdminToken, ticket: s.Ticket(owner, client.NewDeal).Ticket,
	}
	s.Change(Player{Player: client.Player{ID: c.ids["friends"]}}, client.PlayerChange{NameLocked: new(true)})
	c.ids["history"] = All(s.T, s.Admin().AllHistory(s.Ctx, c.ids["friends"]))[0].RulingID
	c.newLinkCode = func() string { return Try(owner.API.PlayerSignInLink(s.Ctx, owner.ID)).Must(s.T).Code }
	for segment, create := range castExtras {
		c.ids[segment] = create(s)
	}
	return c
}

// castExtras lets the tests of a subject add what its routes are about, by the path segment before its id.
var castExtras = map[string]func(Instance) string{}

// request is a good one for an operation, with the OpenAPI file's example as its body.
func (c cast) request(pattern string, operation *openapi3.Operation) Request {
	r := Request{Line: strings.NewReplacer("{mode}", "12x12", "{name}", "16x16").Replace(pattern)}
	r.Line = strings.Replace(r.Line, "runs/{id}/accept", "runs/"+c.ids["attempts"]+"/accept", 1)
	if strings.HasSuffix(pattern, "/entrants") || strings.HasSuffix(pattern, "/class-list") {
		r.Line = strings.Replace(r.Line, "{id}", c.ids["open competition"], 1)
	}
	for kind, id := range c.ids {
		r.Line = strings.Replace(r.Line, kind+"/{id}", kind+"/"+id, 1)
		r.Line = strings.Replace(r.Line, kind+"/{path}", kind+"/"+id, 1)
	}
	r.Line = strings.Replace(r.Line, "{player}", c.ids["friends"], 1)
	if operation.RequestBody != nil && operation.RequestBody.Value.Content["text/csv"] != nil {
		r.Body = "pupil " + c.ids["runs"][:8]
	} else if operation.RequestBody != nil {
		example := Show(operation.RequestBody.Value.Content.Get("application/json").Example)
		r.Body = strings.Replace(example, `"name":"`, `"name":"`+c.ids["runs"][:8], 1) // a name can be taken only once
		r.Body = strings.Replace(r.Body, "TICKET", c.ticket, 1)
		if before, after, found := strings.Cut(r.Body, "CODE"); found {
			r.Body = before + c.newLinkCode() + after
		}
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
	"POST /v1/history/{id}/undo":    "moderator admin",
	"POST /v1/moderators":           "admin",
	"GET /v1/moderators":            "admin",
	"DELETE /v1/moderators/{id}":    "admin",

	"POST /v1/modes":                "admin",
	"PATCH /v1/modes/{name}":        "admin",
	"POST /v1/modes/{name}/seasons": "admin",

	"POST /v1/players/{id}/sign-in-link":    "owner moderator admin",
	"POST /v1/moderators/{id}/sign-in-link": "admin",
}

// deadTokens returns one of each kind of token that does not work.
func deadTokens(s Instance) map[string]string {
	s.T.Helper()
	replaced, deleted := s.Register("replaced"), s.Register("deleted")
	revoked, _ := s.Moderator("revoked")
	Try(replaced.API.ReplaceToken(s.Ctx, replaced.ID)).Must(s.T)
	Did(deleted.API.DeletePlayer(s.Ctx, deleted.ID)).Must(s.T)
	Did(s.Admin().RevokeModerator(s.Ctx, revoked.ID)).Must(s.T)
	return map[string]string{
		"nobody": "", "wrong": s.AdminToken + "x", "binary": "spp_\x00\xff",
		"replaced": replaced.Token, "deleted": deleted.Token, "revoked": revoked.Token,
	}
}

func TestEveryRouteAgainstEveryCredential(t *testing.T) {
	s := Start(t)
	dead, stranger := deadTokens(s), s.Register("stranger")
	casts := 1
	c := newCast(s, Show(casts))
	for pattern, operation := range operations(s) {
		audience, restricted := audiences[pattern]
		Equal(t, "whether the OpenAPI file restricts "+pattern, len(schemesOf(operation)) > 0, restricted)
		for _, who := range slices.AppendSeq([]string{"owner", "stranger", "moderator", "admin"}, maps.Keys(dead)) {
			r := c.request(pattern, operation)
			token, isDead := dead[who]
			if !isDead {
				token = map[string]string{
					"owner": c.owner, "stranger": stranger.Token, "moderator": c.moderator, "admin": c.admin,
				}[who]
			}
			if r.Token = token; pattern == "GET /v1/players" {
				r.Line += "?name=a"
			}

			want := http.StatusForbidden
			if !restricted || slices.Contains(strings.Fields(audience), who) {
				want = http.StatusOK
			} else if isDead {
				want = http.StatusUnauthorized
			}
			if strings.HasPrefix(pattern, "GET /log/later/") {
				want = http.StatusNotFound // This log has its first origin.
			}
			got := s.Send(r)
			if max(got.Status, 299) != max(want, 299) { // any success will do
				t.Errorf("%s as %s: got %d %s, want %d", pattern, who, got.Status, got.Body, want)
			}
			if restricted && want == http.StatusOK && !strings.HasPrefix(pattern, "GET") {
				casts++
				c = newCast(s, Show(casts))
			}
		}
	}
}

func TestSomeFieldsNeedMoreThanTheirRoute(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")
	_, mongoose := s.Moderator("mongoose")
	for _, change := range []client.PlayerChange{
		{Banned: new(false)}, {NameLocked: new(false)}, {Name: new("asp"), Banned: new(true)},
	} {
		Try(adder.API.ChangePlayer(s.Ctx, adder.ID, change)).Refused(t, "forbidden")
	}
	Equal(t, "the name", Try(adder.API.Me(s.Ctx)).Must(t).Name, "adder")
	for _, c := range []*client.Client{s.Client, adder.API, mongoose} {
		Try(c.Register(s.Ctx, client.Registration{Name: "krait", ExternalID: "7"})).Refused(t, "forbidden")
	}
}

func TestWithoutAnAdminTokenNoOneHoldsIt(t *testing.T) {
	s := Start(t, apitest.WithService(func(c *service.Config) { c.AdminToken = "" }))
	for _, value := range []string{"", "Bearer", "Bearer ", "Bearer  \t"} {
		s.Send(Request{Line: "GET /v1/moderators", Header: http.Header{"Authorization": {value}}}).
			Refused(t, http.StatusUnauthorized, "unauthorized")
	}
}

func TestAnUnknownIDIsNotFoundOnEveryRoute(t *testing.T) {
	s := Start(t)
	c := newCast(s, "a")
	for pattern, operation := range operations(s) {
		if !strings.Contains(pattern, "{id}") {
			continue
		}
		code := "not_found"
		if strings.Contains(pattern, "/leaderboards/") {
			code = "not_ranked"
		}
		for _, id := range []string{"nobody", "%00", "%ff", "a%2Fb", "'", strings.Repeat("a", 5000)} {
			r := c.request(strings.Replace(pattern, "{id}", id, 1), operation)
			r.Token = c.tokenFor(operation)
			s.Send(r).Refused(t, http.StatusNotFound, code)
		}
	}
}

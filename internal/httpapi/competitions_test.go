package httpapi_test

import (
	"net/http"
	"testing"
	"time"

	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func init() {
	audiences["POST /v1/competitions"] = "moderator admin"
	audiences["POST /v1/competitions/{id}/final"] = "moderator admin"
	audiences["GET /v1/competitions/{id}/attempts"] = "owner stranger"
	audiences["GET /v1/me/competitions"] = "owner stranger"
	audiences["PATCH /v1/competitions/{id}"] = "moderator admin"
	audiences["DELETE /v1/competitions/{id}"] = "moderator admin"
	audiences["GET /v1/competitions/{id}/entrants"] = "moderator admin"
	audiences["POST /v1/competitions/{id}/entrants"] = "owner stranger"
	audiences["DELETE /v1/competitions/{id}/entrants/{player}"] = "moderator admin"
	audiences["POST /v1/competitions/{id}/class-list"] = "moderator admin"
	castExtras["open competition"] = func(s Instance) string { return s.Cup(Rules{}).ID }
	castExtras["competitions"] = func(s Instance) string {
		brief := s.Cup(Rules{EndsAt: s.Clock.Now().Add(time.Microsecond), GraceSeconds: new(0)})
		s.Clock.Advance(time.Microsecond)
		return brief.ID
	}
}

func TestRulesThatCannotWorkAreRefused(t *testing.T) {
	s := Start(t)
	for fields, cause := range map[string]string{
		`"name":" "`: "name is missing", `"name":"a\nb"`: "one line",
		`"ends_at":""`: "ends_at is missing", `"ends_at":"sunday"`: "with its zone",
		`"ends_at":"2020-01-01T00:00:00Z"`: "in the future", `"starts_at":"2031-01-01T00:00:00Z"`: "after starts_at",
		`"rounds":0`:    "rounds must",
		`"rounds":1001`: "rounds must", `"attempts":0`: "attempts must",
		`"grace_seconds":-1`: "grace_seconds must", `"clock":"slow"`: "clock must",
		`"division":"cat"`: "division must", `"require":"luck"`: "require must",
		`"deals":"shared","require":"refereed"`: "use fresh deals",
		`"deals":[1],"require":"refereed"`:      "use fresh deals", `"deals":[1,2],"rounds":3`: "each of the 3 rounds",
		`"deals":[0]`:          "deals must",
		`"deals":[4294967296]`: "deals must", `"deals":{}`: "deals must",
		`"deals":[]`: "deals must", `"deals":"daily"`: "deals must",
	} {
		answer := s.Send(Request{
			Line: "POST /v1/competitions", Token: s.AdminToken,
			Body: `{"name":"Cup","board":"12x12","ends_at":"2030-01-01T00:00:00+02:00",` + fields + `}`,
		})
		answer.Refused(t, http.StatusBadRequest, "invalid_parameter")
		Contains(t, answer.Body, cause)
	}
	most := make([]uint32, 1000)
	for i := range most {
		most[i] = 4294967295 - uint32(i)
	}
	Equal(t, "the last round's game", s.Cup(Rules{Games: most}).Ask(s.Register("adder"), 1000).Must(t).Game, most[999])
}

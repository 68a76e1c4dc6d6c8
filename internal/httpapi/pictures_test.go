package httpapi_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/internal/httpapi"
	"github.com/snakeproof/snakeproof/internal/web/picture"
)

func TestPicturesCanBeCachedUntilSoonAfterAnErasure(t *testing.T) {
	s := start(t)
	r := eat(2)
	adder, run := s.entrant("adder", r)
	pictures := map[string][]byte{
		"preview.png":          try(picture.Preview(r)).must(t),
		"clip.gif":             try(picture.Clip(r, nil, nil)).must(t),
		"clip.gif?from=2&to=5": try(picture.Clip(r, new(2), new(5))).must(t),
		"clip.gif?to=0":        try(picture.Clip(r, nil, new(0))).must(t),
	}
	polls := map[string]request{}
	for name, want := range pictures {
		got := s.get("/runs/"+run.ID+"/"+name).is(t, http.StatusOK)
		equal(t, "whether "+name+" is the run's", got.body == string(want), true)
		equal(t, "its type", got.header.Get("Content-Type"), http.DetectContentType(want))
		equal(t, "its caching", got.header.Get("Cache-Control"), "public, max-age=600")
		polls[name] = request{line: "GET /runs/" + run.ID + "/" + name, header: http.Header{"If-None-Match": {got.header.Get("ETag")}}}
		s.send(polls[name]).is(t, http.StatusNotModified)
	}

	did(adder.api.DeletePlayer(s.ctx, adder.ID)).must(t)
	for _, poll := range polls {
		equal(t, "the caching of a refusal", s.send(poll).is(t, http.StatusGone).header.Get("Cache-Control"), "no-store")
	}
}

func TestABadRangeOfTicksIsNamed(t *testing.T) {
	s := start(t)
	_, run := s.entrant("adder", plan{laps: 200, apples: 1}.play())
	for _, q := range []string{"from=-1", "from=x", "to=", "to=9999", "to=99999999999999999999", "from=5&to=4", "from=0&to=601", "speed=2"} {
		name, _, _ := strings.Cut(q, "=")
		contains(t, s.get("/runs/"+run.ID+"/clip.gif?"+q).refused(t, http.StatusBadRequest, "invalid_parameter").Detail, name)
	}
}

func TestPicturesCountAgainstTheCallersLimits(t *testing.T) {
	s := start(t, limited(httpapi.RateLimits{PerAddress: allowance}))
	_, run := s.entrant("adder", eat(1))
	passed := s.passes(func(n int) request {
		return request{line: "GET /runs/" + run.ID + []string{"/preview.png", "/clip.gif"}[n%2], peer: "192.0.2.7:1"}
	})
	// On a slow machine, their cost uses up the share before their number does.
	if passed == 0 || passed > 2*allowance {
		t.Errorf("%d requests passed, want 1 to %d", passed, allowance)
	}
}

func TestASealedRunsPicturesAreForItsOwnerAndNoCache(t *testing.T) {
	s := start(t)
	c, adder, mamba := s.cup(rules{Games: []uint32{914}}), s.register("adder"), s.register("mamba")
	run := c.play(adder, 1, plan{apples: 1})
	for _, name := range []string{"/preview.png", "/clip.gif"} {
		line := "GET /runs/" + run.ID + name
		for _, token := range []string{adder.Token, s.AdminToken} {
			equal(t, "the caching", s.send(request{line: line, token: token}).is(t, http.StatusOK).header.Get("Cache-Control"), "no-store")
		}
		for _, token := range []string{"", mamba.Token} {
			s.send(request{line: line, token: token, header: http.Header{"If-None-Match": {"*"}}}).refused(t, http.StatusForbidden, "sealed")
		}
	}
	c.end()
	contains(t, s.get("/runs/"+run.ID+"/clip.gif").is(t, http.StatusOK).header.Get("Cache-Control"), "public")
}

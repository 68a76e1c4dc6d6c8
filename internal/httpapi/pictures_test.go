package httpapi_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/internal/httpapi"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
	"github.com/snakeproof/snakeproof/internal/web/picture"
)

func TestPicturesCanBeCachedUntilSoonAfterAnErasure(t *testing.T) {
	s := Start(t)
	r := Eat(2)
	adder, run := s.Entrant("adder", r)
	pictures := map[string][]byte{
		"preview.png":                            Try(picture.Preview(r)).Must(t),
		"clip.gif":                               Try(picture.Clip(r, nil, nil)).Must(t),
		"clip.gif?from=2&to=5":                   Try(picture.Clip(r, new(2), new(5))).Must(t),
		"clip.gif?to=5&fbclid=abc123&v=2&from=2": Try(picture.Clip(r, new(2), new(5))).Must(t),
		"preview.png?fbclid=abc123":              Try(picture.Preview(r)).Must(t),
		"clip.gif?to=0":                          Try(picture.Clip(r, nil, new(0))).Must(t),
	}
	polls := map[string]Request{}
	for name, want := range pictures {
		got := s.Get("/runs/"+run.ID+"/"+name).Is(t, http.StatusOK)
		Equal(t, "whether "+name+" is the run's", got.Body == string(want), true)
		Equal(t, "its type", got.Header.Get("Content-Type"), http.DetectContentType(want))
		Equal(t, "its caching", got.Header.Get("Cache-Control"), "public, max-age=600")
		polls[name] = Request{
			Line: "GET /runs/" + run.ID + "/" + name, Header: http.Header{"If-None-Match": {got.Header.Get("ETag")}},
		}
		s.Send(polls[name]).Is(t, http.StatusNotModified)
	}

	Did(adder.API.DeletePlayer(s.Ctx, adder.ID)).Must(t)
	for _, poll := range polls {
		Equal(t, "the caching of a refusal", s.Send(poll).Is(t, http.StatusGone).Header.Get("Cache-Control"), "no-store")
	}
}

func TestABadRangeOfTicksIsNamed(t *testing.T) {
	s := Start(t)
	_, run := s.Entrant("adder", Plan{Laps: 200, Apples: 1}.Play())
	for _, q := range []string{
		"from=-1", "from=x", "to=", "to=9999", "to=99999999999999999999", "from=5&to=4", "from=0&to=601",
	} {
		name, _, _ := strings.Cut(q, "=")
		Contains(t, s.Get("/runs/"+run.ID+"/clip.gif?"+q).Refused(t, http.StatusBadRequest, "invalid_parameter").Detail, name)
	}
}

func TestPicturesCountAgainstTheCallersLimits(t *testing.T) {
	s := Start(t, limited(httpapi.RateLimits{PerAddress: allowance}))
	_, run := s.Entrant("adder", Eat(1))
	passed := passes(s, func(n int) Request {
		return Request{Line: "GET /runs/" + run.ID + []string{"/preview.png", "/clip.gif"}[n%2], Peer: "192.0.2.7:1"}
	})
	// On a slow machine, their cost uses up the share before their number does.
	if passed == 0 || passed > 2*allowance {
		t.Errorf("%d requests passed, want 1 to %d", passed, allowance)
	}
}

func TestASealedRunsPicturesAreForItsOwnerAndNoCache(t *testing.T) {
	s := Start(t)
	c, adder, mamba := s.Cup(Rules{Games: []uint32{914}}), s.Register("adder"), s.Register("mamba")
	run := c.Play(adder, 1, Plan{Apples: 1})
	for _, name := range []string{"/preview.png", "/clip.gif"} {
		line := "GET /runs/" + run.ID + name
		for _, token := range []string{adder.Token, s.AdminToken} {
			Equal(t, "the caching",
				s.Send(Request{Line: line, Token: token}).Is(t, http.StatusOK).Header.Get("Cache-Control"), "no-store")
		}
		for _, token := range []string{"", mamba.Token} {
			s.Send(Request{Line: line, Token: token, Header: http.Header{"If-None-Match": {"*"}}}).
				Refused(t, http.StatusForbidden, "sealed")
		}
	}
	c.End()
	Contains(t, s.Get("/runs/"+run.ID+"/clip.gif").Is(t, http.StatusOK).Header.Get("Cache-Control"), "public")
}

package httpapi_test

import (
	"fmt"
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/httpapi"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

const allowance = 5

func limited(limits httpapi.RateLimits, trusted ...string) apitest.Option {
	return apitest.WithAPI(func(c *httpapi.Config) {
		c.RateLimits, c.TrustedProxies = limits, Each(trusted, netip.MustParsePrefix)
	})
}

// passes counts how many of three allowances' worth of requests are let through. Limits
// run on real time and their windows slide, so the checks on it leave some slack.
func passes(s Instance, nth func(int) Request) (passed int) {
	for i := range 3 * allowance {
		if a := s.Send(nth(i)); a.Status != http.StatusTooManyRequests {
			passed++
		}
	}
	return passed
}

func hasOneAllowance(s Instance, who string, nth func(int) Request) {
	s.T.Helper()
	if passed := passes(s, nth); passed < allowance || passed > 2*allowance {
		s.T.Errorf("%s: %d requests passed, want %d", who, passed, allowance)
	}
}

func from(peer string, forwardedFor ...string) Request {
	return Request{Line: "GET /v1/boards", Peer: peer, Header: http.Header{"X-Forwarded-For": forwardedFor}}
}

func TestEachPlayerHasALimitWhereverTheyAre(t *testing.T) {
	s := Start(t, limited(httpapi.RateLimits{PerPlayer: allowance}))
	for _, p := range Each([]string{"adder", "mamba"}, s.Register) {
		hasOneAllowance(s, p.Name, func(i int) Request {
			line := []string{"POST /v1/runs", "GET /v1/me"}[i%2]
			return Request{Line: line, Token: p.Token, Body: Sample, Peer: fmt.Sprintf("192.0.2.%d:1", i)}
		})
	}
}

func TestEachAddressHasALimit(t *testing.T) {
	s := Start(t, limited(httpapi.RateLimits{PerAddress: allowance}))
	for _, peer := range []string{"192.0.2.1:%d", "192.0.2.2:%d", "[2001:db8:0:1::%d]:1", "[2001:db8:0:2::%d]:1"} {
		hasOneAllowance(s, peer, func(i int) Request { return from(fmt.Sprintf(peer, i+1)) })
	}
	hasOneAllowance(s, "wrong tokens", func(i int) Request {
		return Request{Line: "GET /v1/me", Token: Show(i), Peer: "192.0.2.3:1"}
	})

	for who, r := range map[string]Request{
		"a probe":   {Line: "GET /readyz", Peer: "192.0.2.1:1"},
		"the admin": {Line: "GET /v1/moderators", Token: s.AdminToken, Peer: "192.0.2.4:1"},
	} {
		Equal(t, "requests passed for "+who, passes(s, func(int) Request { return r }), 3*allowance)
	}
}

func TestNewTokensHaveALimitOfTheirOwn(t *testing.T) {
	s := Start(t, limited(httpapi.RateLimits{Registrations: allowance}))
	registrations := func(token string) func(int) Request {
		return func(i int) Request {
			return Request{Line: "POST /v1/players", Token: token, Body: fmt.Sprintf(`{"name":"%d %d"}`, len(token), i)}
		}
	}
	hasOneAllowance(s, "registrations", registrations(""))
	Equal(t, "a studio's registrations", passes(s, registrations(s.AdminToken)), 3*allowance)
	s.Get("/v1/boards").Is(t, http.StatusOK)
}

func TestClientsBehindATrustedProxyHaveSeparateLimits(t *testing.T) {
	s := Start(t, limited(httpapi.RateLimits{PerAddress: allowance}, "10.0.0.0/8"))
	for _, client := range []string{"192.0.2.1", "192.0.2.2"} {
		// The client writes the first address itself, and two proxies add the others.
		hasOneAllowance(s, client, func(i int) Request {
			return from("10.0.0.1:1", fmt.Sprintf("198.51.100.%d, %s, 10.0.0.2", i, client))
		})
	}
}

func TestAnUntrustedPeersForwardedHeaderIsIgnored(t *testing.T) {
	s := Start(t, limited(httpapi.RateLimits{PerAddress: allowance}))
	forged := func(i int) Request { return from("192.0.2.1:1", fmt.Sprint("198.51.100.", i)) }
	hasOneAllowance(s, "with no trusted proxies", forged)
	hasOneAllowance(s.Another(limited(httpapi.RateLimits{PerAddress: allowance}, "10.0.0.0/8")), "with some", forged)
}

func TestAForwardedAddressIsReadInEveryUsualForm(t *testing.T) {
	s := Start(t, limited(httpapi.RateLimits{PerAddress: allowance}, "10.0.0.0/8"))
	for _, form := range []string{
		"198.51.100.1:5012%d", "198.51.100.2:%d, 10.0.0.2:443",
		"[2001:db8:0:1::1]:%d", "[2001:db8:0:2::%d]", `"[::ffff:198.51.100.3]:%d"`,
	} {
		hasOneAllowance(s, form, func(i int) Request { return from("10.0.0.1:1", fmt.Sprintf(form, i%9+1)) })
	}
	hasOneAllowance(s, "a proxy that names no one", func(i int) Request {
		return from("10.0.0.1:1", fmt.Sprintf("198.51.100.%d, unknown", i))
	})
}

func TestRetryAfterIsTheWaitForOneRequestRoundedUp(t *testing.T) {
	s := Start(t, limited(httpapi.RateLimits{Registrations: 1}))
	s.Register("adder")
	wait := Try(s.Client.Register(s.Ctx, client.Registration{Name: "mamba"})).Refused(t, "rate_limited").RetryAfter
	if wait > time.Hour || wait < 59*time.Minute {
		t.Errorf("Retry-After is %v, want the rest of the hour", wait)
	}
}

func TestCostlyRequestsUseUpOnlyTheirSendersShare(t *testing.T) {
	s := Start(t, quiet, limited(httpapi.RateLimits{PerAddress: 12_000}),
		apitest.WithAPI(func(c *httpapi.Config) { c.MaxSimulations = 1 }))
	adder := s.Register("adder")
	const greedy = "192.0.2.1:1"
	costly := Request{
		Line: "POST /v1/verify", Peer: greedy,
		Body: Gzipped(t, withLog("64x64", "R42D31"+strings.Repeat("L63U63R63D63", 4000))),
	}
	// Work is charged by the time that it takes, so a faster machine needs a larger burst.
	for burst, refused := 50, false; !refused; burst *= 2 {
		if burst > 5000 {
			t.Fatal("thousands of costly requests at once were within the share")
		}
		for _, o := range AtOnce(burst, func(int) (Answer, error) { return s.Send(costly), nil }) {
			refused = refused || strings.Contains(o.Value.Body, "more than one client's share")
		}
	}
	s.Send(Request{Line: "POST /v1/runs", Peer: greedy, Token: adder.Token, Body: Sample}).Is(t, http.StatusCreated)
	s.Send(Request{Line: "POST /v1/verify", Peer: "192.0.2.2:1", Body: Sample}).Is(t, http.StatusOK)
}

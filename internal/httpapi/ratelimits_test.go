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
)

const allowance = 5

func limited(limits httpapi.RateLimits, trusted ...string) apitest.Option {
	return apitest.WithAPI(func(c *httpapi.Config) { c.RateLimits, c.TrustedProxies = limits, each(trusted, netip.MustParsePrefix) })
}

// passes counts how many of three allowances' worth of requests are let through. Limits
// run on real time and their windows slide, so the checks on it leave some slack.
func (s instance) passes(nth func(int) request) (passed int) {
	for i := range 3 * allowance {
		if a := s.send(nth(i)); a.status != http.StatusTooManyRequests {
			passed++
		}
	}
	return passed
}

func (s instance) hasOneAllowance(who string, nth func(int) request) {
	s.t.Helper()
	if passed := s.passes(nth); passed < allowance || passed > 2*allowance {
		s.t.Errorf("%s: %d requests passed, want %d", who, passed, allowance)
	}
}

func from(peer string, forwardedFor ...string) request {
	return request{line: "GET /v1/boards", peer: peer, header: http.Header{"X-Forwarded-For": forwardedFor}}
}

func TestEachPlayerHasALimitWhereverTheyAre(t *testing.T) {
	s := start(t, limited(httpapi.RateLimits{PerPlayer: allowance}))
	for _, p := range each([]string{"adder", "mamba"}, s.register) {
		s.hasOneAllowance(p.Name, func(i int) request {
			line := []string{"POST /v1/runs", "GET /v1/me"}[i%2]
			return request{line: line, token: p.Token, body: sample, peer: fmt.Sprintf("192.0.2.%d:1", i)}
		})
	}
}

func TestEachAddressHasALimit(t *testing.T) {
	s := start(t, limited(httpapi.RateLimits{PerAddress: allowance}))
	for _, peer := range []string{"192.0.2.1:%d", "192.0.2.2:%d", "[2001:db8:0:1::%d]:1", "[2001:db8:0:2::%d]:1"} {
		s.hasOneAllowance(peer, func(i int) request { return from(fmt.Sprintf(peer, i+1)) })
	}
	s.hasOneAllowance("wrong tokens", func(i int) request { return request{line: "GET /v1/me", token: show(i), peer: "192.0.2.3:1"} })

	for who, r := range map[string]request{
		"a probe":   {line: "GET /readyz", peer: "192.0.2.1:1"},
		"the admin": {line: "GET /v1/moderators", token: s.AdminToken, peer: "192.0.2.4:1"},
	} {
		equal(t, "requests passed for "+who, s.passes(func(int) request { return r }), 3*allowance)
	}
}

func TestNewTokensHaveALimitOfTheirOwn(t *testing.T) {
	s := start(t, limited(httpapi.RateLimits{Registrations: allowance}))
	registrations := func(token string) func(int) request {
		return func(i int) request {
			return request{line: "POST /v1/players", token: token, body: fmt.Sprintf(`{"name":"%d %d"}`, len(token), i)}
		}
	}
	s.hasOneAllowance("registrations", registrations(""))
	equal(t, "a studio's registrations", s.passes(registrations(s.AdminToken)), 3*allowance)
	s.get("/v1/boards").is(t, http.StatusOK)
}

func TestClientsBehindATrustedProxyHaveSeparateLimits(t *testing.T) {
	s := start(t, limited(httpapi.RateLimits{PerAddress: allowance}, "10.0.0.0/8"))
	for _, client := range []string{"192.0.2.1", "192.0.2.2"} {
		// The client writes the first address itself, and two proxies add the others.
		s.hasOneAllowance(client, func(i int) request { return from("10.0.0.1:1", fmt.Sprintf("198.51.100.%d, %s, 10.0.0.2", i, client)) })
	}
}

func TestAnUntrustedPeersForwardedHeaderIsIgnored(t *testing.T) {
	s := start(t, limited(httpapi.RateLimits{PerAddress: allowance}))
	forged := func(i int) request { return from("192.0.2.1:1", fmt.Sprint("198.51.100.", i)) }
	s.hasOneAllowance("with no trusted proxies", forged)
	s.another(limited(httpapi.RateLimits{PerAddress: allowance}, "10.0.0.0/8")).hasOneAllowance("with some", forged)
}

func TestAForwardedAddressIsReadInEveryUsualForm(t *testing.T) {
	s := start(t, limited(httpapi.RateLimits{PerAddress: allowance}, "10.0.0.0/8"))
	for _, form := range []string{"198.51.100.1:5012%d", "198.51.100.2:%d, 10.0.0.2:443", "[2001:db8:0:1::1]:%d", "[2001:db8:0:2::%d]", `"[::ffff:198.51.100.3]:%d"`} {
		s.hasOneAllowance(form, func(i int) request { return from("10.0.0.1:1", fmt.Sprintf(form, i%9+1)) })
	}
	s.hasOneAllowance("a proxy that names no one", func(i int) request { return from("10.0.0.1:1", fmt.Sprintf("198.51.100.%d, unknown", i)) })
}

func TestRetryAfterIsTheWaitForOneRequestRoundedUp(t *testing.T) {
	s := start(t, limited(httpapi.RateLimits{Registrations: 1}))
	s.register("adder")
	wait := try(s.Client.Register(s.ctx, client.Registration{Name: "mamba"})).refused(t, "rate_limited").RetryAfter
	if wait > time.Hour || wait < 59*time.Minute {
		t.Errorf("Retry-After is %v, want the rest of the hour", wait)
	}
}

func TestCostlyRequestsUseUpOnlyTheirSendersShare(t *testing.T) {
	s := start(t, quiet, limited(httpapi.RateLimits{PerAddress: 12_000}), apitest.WithAPI(func(c *httpapi.Config) { c.MaxSimulations = 1 }))
	adder := s.register("adder")
	const greedy = "192.0.2.1:1"
	costly := request{line: "POST /v1/verify", peer: greedy, body: gzipped(t, withLog("64x64", "R42D31"+strings.Repeat("L63U63R63D63", 4000)))}
	// Work is charged by the time that it takes, so a faster machine needs a larger burst.
	for burst, refused := 50, false; !refused; burst *= 2 {
		if burst > 5000 {
			t.Fatal("thousands of costly requests at once were within the share")
		}
		for _, o := range atOnce(burst, func(int) (answer, error) { return s.send(costly), nil }) {
			refused = refused || strings.Contains(o.value.body, "more than one client's share")
		}
	}
	s.send(request{line: "POST /v1/runs", peer: greedy, token: adder.Token, body: sample}).is(t, http.StatusCreated)
	s.send(request{line: "POST /v1/verify", peer: "192.0.2.2:1", body: sample}).is(t, http.StatusOK)
}

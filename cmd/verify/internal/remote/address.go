// Package remote reads the addresses of runs, leaderboards and competitions, the API's and the
// pages' alike, and holds a run that a service shows against its replay.
package remote

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/snakeproof/snakeproof/client"
)

// Downloads is how many requests it is polite to have open to one service.
const Downloads = 4

// A service may stand under a prefix, behind a proxy.
var (
	runPath         = lazyRegexp(`^(.*?)(?:/v1)?/runs/([^/]+)(?:/(?:replay|audit|receipt|clip\.gif|preview\.png))?/?$`)
	leaderboardPath = lazyRegexp(`^(.*?)(?:/v1|/embed)?/leaderboards/([^/]+)(?:/players/([^/]+))?/?$`)
	competitionPath = lazyRegexp(`^(.*?)(?:/v1|/embed)?/competitions/([^/]+)(?:/standings)?/?$`)
	playerPath      = lazyRegexp(`^(.*?)(?:/v1)?/players/([^/]+)/?$`)
	servicePath     = lazyRegexp(`(?s)^(.*?)(?:/v1/log|/log/checkpoint|/log/later/[^/]+(?:/checkpoint)?)?/?$`)
)

// lazyRegexp compiles a pattern on first use, so that verifying a file does not pay for it.
func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// IsURL reports whether a source names something on the web, not a file.
func IsURL(source string) bool {
	scheme, _, found := strings.Cut(source, "://")
	return found && (strings.EqualFold(scheme, "http") || strings.EqualFold(scheme, "https"))
}

func parseURL(address string) (*url.URL, error) {
	if !IsURL(address) {
		return nil, errors.New("an address must begin with http:// or https://")
	}
	u, err := url.Parse(address)
	if err != nil {
		return nil, fmt.Errorf("not a valid address: %w", errors.Unwrap(err))
	}
	return u, nil
}

// ParseService reads a service's address.
func ParseService(address string) (Service, error) {
	u, err := parseURL(address)
	if err != nil {
		return Service{}, err
	}
	return serviceAt(u, servicePath().FindStringSubmatch(u.Path)[1])
}

var httpClient = func() *http.Client {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = Downloads
	return &http.Client{Transport: transport, Timeout: 2 * time.Minute, CheckRedirect: keepTokenHome}
}()

// keepTokenHome is stricter than package http, which would pass a token on to another port or a subdomain.
func keepTokenHome(next *http.Request, via []*http.Request) error {
	if home := via[0].URL; next.URL.Scheme != home.Scheme || next.URL.Host != home.Host {
		next.Header.Del("Authorization")
	}
	return nil
}

// serviceAt returns a client for the service that stands at prefix on u's host.
func serviceAt(u *url.URL, prefix string) (Service, error) {
	base := url.URL{Scheme: u.Scheme, User: u.User, Host: strings.ToLower(u.Host), Path: prefix}
	c, err := client.New(base.String(), client.WithHTTPClient(httpClient))
	base.User = nil
	return Service{c, base.String()}, err
}

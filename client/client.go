// Package client is the Go client of the Snakeproof API, and defines the API's JSON types.
//
// A [Client] has one method for each route. When the service refuses a request, the error is a
// [*Problem] with a stable code. Every request is safe to repeat, and is retried after a network
// failure, a rate limit or an outage.
package client

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"
)

// LocalService is the address of a service that was started on this machine with no options.
const LocalService = "http://127.0.0.1:8080"

// Client calls one Snakeproof service. It is safe for concurrent use.
type Client struct {
	base    string
	token   string
	http    *http.Client
	retries int
}

// An Option changes how a [Client] works.
type Option func(*Client)

// WithHTTPClient sends requests through h. The default gives up on an attempt after two minutes.
func WithHTTPClient(h *http.Client) Option {
	return func(c *Client) { c.http = h }
}

// WithRetries sets how often a failed request is tried again. The default is 4.
func WithRetries(n int) Option {
	return func(c *Client) { c.retries = n }
}

// New returns a client without credentials for the service at baseURL, such as "http://127.0.0.1:8080".
func New(baseURL string, options ...Option) (*Client, error) {
	u, err := url.Parse(baseURL)
	if err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Host == "" || u.RawQuery != "" || u.Fragment != "" {
		return nil, fmt.Errorf("%q is not a service's address: write it like http://127.0.0.1:8080", baseURL)
	}
	c := &Client{
		base:    strings.TrimRight(u.String(), "/"),
		http:    &http.Client{Timeout: 2 * time.Minute},
		retries: 4,
	}
	for _, option := range options {
		option(c)
	}
	guarded := *c.http
	guarded.CheckRedirect = onlyReadsFollow(c.http.CheckRedirect)
	c.http = &guarded
	return c, nil
}

// onlyReadsFollow stops a redirect from turning a write into a GET, whose success would pass for the write's.
func onlyReadsFollow(policy func(*http.Request, []*http.Request) error) func(*http.Request, []*http.Request) error {
	const maxRedirects = 10
	return func(next *http.Request, via []*http.Request) error {
		switch {
		case via[0].Method != http.MethodGet, len(via) >= maxRedirects:
			return http.ErrUseLastResponse
		case policy != nil:
			return policy(next, via)
		}
		return nil
	}
}

// As returns a copy of c that acts with a player's, a moderator's or the admin's token.
func (c *Client) As(token string) *Client {
	authorized := *c
	authorized.token = token
	return &authorized
}

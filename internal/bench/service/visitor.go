package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
)

// visitor is whoever sends a request. Each field may be empty.
type visitor struct {
	id, token string
	// address is only named in X-Forwarded-For, for the rate limits to count by.
	address string
}

var admin = visitor{token: adminToken}

// at is an anonymous visitor at the nth address of the range that is reserved for benchmarks.
func at(n int) visitor {
	return visitor{address: fmt.Sprintf("198.%d.%d.%d", 18+n>>16&1, n>>8&0xff, n&0xff)}
}

func (v visitor) request(method, path string, body []byte) []byte {
	request := fmt.Appendf(nil, "%s %s HTTP/1.1\r\nHost: bench\r\n", method, path)
	if v.token != "" {
		request = fmt.Appendf(request, "Authorization: Bearer %s\r\n", v.token)
	}
	if v.address != "" {
		request = fmt.Appendf(request, "X-Forwarded-For: %s\r\n", v.address)
	}
	if body != nil {
		request = fmt.Appendf(request, "Content-Length: %d\r\n", len(body))
	}
	return append(append(request, "\r\n"...), body...)
}

func (v visitor) get(path string) []byte { return v.request(http.MethodGet, path, nil) }

func (v visitor) post(path string, body []byte) []byte { return v.request(http.MethodPost, path, body) }

func (v visitor) submit(run []byte) []byte { return v.post("/v1/runs", run) }

func (v visitor) registration(n int) []byte {
	return v.post("/v1/players", fmt.Appendf(nil, `{"name":"scripted %d"}`, n))
}

// registered is the visitor once their registration has got this answer.
func (v visitor) registered(answer []byte) (visitor, error) {
	var player struct{ ID, Token string }
	err := json.Unmarshal(answer, &player)
	v.id, v.token = player.ID, player.Token
	return v, err
}

// register makes n players, numbered from first, each at an address of their own.
func register(ctx context.Context, service instance, first, n int) ([]visitor, error) {
	players := make([]visitor, n)
	_, err := load(ctx, service, 8, func(c *connection, i int) error {
		if i >= n {
			return errEnough
		}
		newcomer := at(first + i)
		answer, err := c.exchange(newcomer.registration(first+i), http.StatusCreated)
		if err == nil {
			players[i], err = newcomer.registered(answer)
		}
		return err
	})
	return players, err
}

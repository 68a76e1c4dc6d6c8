package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

const connections = 32

// connection is a keep-alive HTTP connection. It is leaner than http.Client, as pgbench's are,
// because the load shares its cores with the service.
type connection struct {
	net.Conn
	reader *bufio.Reader
	body   bytes.Buffer
}

// exchange sends a request and returns the answer's body, which lasts until the next exchange.
func (c *connection) exchange(request []byte, wantStatus int) ([]byte, error) {
	if _, err := c.Write(request); err != nil {
		return nil, err
	}
	response, err := http.ReadResponse(c.reader, nil)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	c.body.Reset()
	if _, err := c.body.ReadFrom(response.Body); err != nil {
		return nil, err
	}
	if response.StatusCode != wantStatus {
		return nil, fmt.Errorf("got %s, not %d: %s", response.Status, wantStatus, c.body.Bytes())
	}
	return c.body.Bytes(), nil
}

func get(path string) []byte {
	return fmt.Appendf(nil, "GET %s HTTP/1.1\r\nHost: bench\r\n\r\n", path)
}

func post(path, token string, body []byte) []byte {
	return fmt.Appendf(nil, "POST %s HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer %s\r\nContent-Length: %d\r\n\r\n%s", path, token, len(body), body)
}

// errEnough ends a load without failing it.
var errEnough = errors.New("enough")

// load calls step with 0, 1, 2 and so on over several connections until it returns errEnough, and returns the steps made in a second.
func load(ctx context.Context, to instance, conns int, step func(c *connection, i int) error) (float64, error) {
	var next, made atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	started := time.Now()
	for range conns {
		group.Go(func() error {
			conn, err := net.Dial("tcp", to.host())
			if err != nil {
				return err
			}
			defer conn.Close()
			c := &connection{Conn: conn, reader: bufio.NewReaderSize(conn, 32<<10)}
			for ctx.Err() == nil {
				if err := step(c, int(next.Add(1)-1)); errors.Is(err, errEnough) {
					return nil
				} else if err != nil {
					return err
				}
				made.Add(1)
			}
			return ctx.Err()
		})
	}
	err := group.Wait()
	return float64(made.Load()) / time.Since(started).Seconds(), err
}

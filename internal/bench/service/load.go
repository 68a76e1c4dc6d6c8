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
	// closing is set once the service has said that it takes no further request.
	closing bool
}

func dial(to instance) (*connection, error) {
	conn, err := net.Dial("tcp", to.host())
	if err != nil {
		return nil, err
	}
	return newConnection(conn), nil
}

func newConnection(conn net.Conn) *connection {
	return &connection{Conn: conn, reader: bufio.NewReaderSize(conn, 32<<10)}
}

// roundTrip sends a request. The answer's body lasts until the next one.
func (c *connection) roundTrip(request []byte) (status int, body []byte, err error) {
	if _, err := c.Write(request); err != nil {
		return 0, nil, err
	}
	return c.receive()
}

func (c *connection) receive() (status int, body []byte, err error) {
	response, err := http.ReadResponse(c.reader, nil)
	if err != nil {
		return 0, nil, err
	}
	defer response.Body.Close()
	c.body.Reset()
	c.closing = response.Close
	if _, err := c.body.ReadFrom(response.Body); err != nil {
		return 0, nil, err
	}
	return response.StatusCode, c.body.Bytes(), nil
}

// exchange is [connection.roundTrip] for a request that must get a certain status.
func (c *connection) exchange(request []byte, wantStatus int) ([]byte, error) {
	status, body, err := c.roundTrip(request)
	if err == nil && status != wantStatus {
		err = fmt.Errorf("got %d, not %d: %s", status, wantStatus, body)
	}
	return body, err
}

// errEnough ends a load without failing it.
var errEnough = errors.New("enough")

// load calls step with 0, 1, 2 and so on over several connections until it returns errEnough, and returns the
// steps made in a second.
func load(ctx context.Context, to instance, conns int, step func(c *connection, i int) error) (float64, error) {
	var next, made atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	started := time.Now()
	for range conns {
		group.Go(func() error {
			c, err := dial(to)
			if err != nil {
				return err
			}
			defer c.Close()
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

// sendAll sends each request once, and returns how many were answered in a second.
func sendAll(ctx context.Context, to instance, conns int, requests [][]byte, wantStatus int) (float64, error) {
	return load(ctx, to, conns, func(c *connection, i int) error {
		if i >= len(requests) {
			return errEnough
		}
		_, err := c.exchange(requests[i], wantStatus)
		return err
	})
}

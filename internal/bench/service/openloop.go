package main

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"
)

// maxConnections bounds a pool, however far the service falls behind.
const maxConnections = 2000

// pool sends each request at once, on an idle connection or a new one, as a proxy does.
type pool struct {
	to    instance
	inUse chan struct{}

	mu   sync.Mutex
	idle []*connection
}

func newPool(to instance) *pool { return &pool{to: to, inUse: make(chan struct{}, maxConnections)} }

// send returns the status 0 if there was no answer.
func (p *pool) send(request []byte) (status int, body []byte) {
	p.inUse <- struct{}{}
	defer func() { <-p.inUse }()
	c, err := p.take()
	if err != nil {
		return 0, nil
	}
	status, body, err = c.roundTrip(request)
	body = bytes.Clone(body)
	if err != nil || c.closing {
		c.Close()
		return status, body
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, c)
	return status, body
}

func (p *pool) take() (*connection, error) {
	p.mu.Lock()
	if len(p.idle) == 0 {
		p.mu.Unlock()
		return dial(p.to)
	}
	defer p.mu.Unlock()
	c := p.idle[len(p.idle)-1]
	p.idle = p.idle[:len(p.idle)-1]
	return c, nil
}

func (p *pool) close() {
	for _, c := range p.idle {
		c.Close()
	}
}

// answers collects the statuses and the waits of one kind of request.
type answers struct {
	mu       sync.Mutex
	waits    []time.Duration
	statuses map[int]int
}

// send counts the wait from when the request was due, so that a load that falls behind hides nothing.
func (a *answers) send(p *pool, due time.Time, request []byte) (body []byte, ok bool) {
	status, body := p.send(request)
	a.record(status, time.Since(due))
	return body, succeeded(status)
}

// sendUntilDone sends a request again a second after each 503, for a minute at most.
func (a *answers) sendUntilDone(p *pool, request []byte) {
	for range 60 {
		began := time.Now()
		status, _ := p.send(request)
		if a.record(status, time.Since(began)); status != http.StatusServiceUnavailable {
			return
		}
		time.Sleep(time.Second)
	}
}

// burst sends a request on n new connections before it reads any answer. It does so from one goroutine,
// because a crowd of them would delay the rest of the load, which the service would be blamed for.
func (a *answers) burst(to instance, request []byte, n int) {
	began := time.Now()
	for range n {
		conn, err := net.Dial("tcp", to.host())
		if err != nil {
			a.record(0, 0)
			continue
		}
		_, _ = conn.Write(request) // a failure shows in the answer
		defer func() {
			defer conn.Close()
			status, _, _ := newConnection(conn).receive()
			a.record(status, time.Since(began))
		}()
	}
}

func (a *answers) record(status int, wait time.Duration) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.statuses == nil {
		a.statuses = map[int]int{}
	}
	a.statuses[status]++
	a.waits = append(a.waits, wait)
}

func succeeded(status int) bool {
	return status >= http.StatusOK && status < http.StatusMultipleChoices
}

// percentile is in milliseconds.
func (a *answers) percentile(p int) float64 {
	if len(a.waits) == 0 {
		return 0
	}
	slices.Sort(a.waits)
	return a.waits[(len(a.waits)*p+99)/100-1].Seconds() * 1000
}

func (a *answers) refused() (n int) {
	for status, count := range a.statuses {
		if !succeeded(status) {
			n += count
		}
	}
	return n
}

// tally lists how many answers had each status.
func (a *answers) tally() string {
	var parts []string
	for _, status := range slices.Sorted(maps.Keys(a.statuses)) {
		parts = append(parts, fmt.Sprintf("%d×%d", a.statuses[status], status))
	}
	return strings.Join(parts, " ")
}

// openLoop starts n actions, so many a second, whether or not earlier ones have ended. It stops early if ctx
// ends, and waits for all that it started.
func openLoop(ctx context.Context, n int, perSecond float64, action func(i int, due time.Time)) {
	var actions sync.WaitGroup
	defer actions.Wait()
	began := time.Now()
	for i := range n {
		due := began.Add(time.Duration(float64(i) / perSecond * float64(time.Second)))
		if time.Sleep(time.Until(due)); ctx.Err() != nil {
			return
		}
		actions.Go(func() { action(i, due) })
	}
}

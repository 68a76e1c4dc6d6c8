//go:build linux

package e2e

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/internal/pgtest"
)

const (
	bodyLimit = 4 << 20
	// slowClients is for each way of being slow, and far more than there are simulation slots.
	slowClients = 32
)

func TestFaultSlowClients(t *testing.T) {
	t.Parallel()
	s := newService(t, "DATABASE_URL="+pgtest.New(t), "SNAKEPROOF_MAX_SIMULATIONS=2").start()
	head := "POST %s HTTP/1.1\r\nHost: snakeproof\r\nAuthorization: Bearer " + s.register("adder").Token + "\r\n"
	beginnings := []string{
		"",
		fmt.Sprintf(head, "/v1/runs") + "X-Unfinished: ",
		fmt.Sprintf(head+"Content-Length: 2000\r\n\r\n{", "/v1/runs"),
		fmt.Sprintf(head+"Content-Length: %d\r\n\r\n{", "/v1/runs", bodyLimit),
		fmt.Sprintf(head+"Content-Length: %d\r\n\r\n{", "/v1/verify", bodyLimit),
		fmt.Sprintf(head+"Transfer-Encoding: chunked\r\n\r\n1\r\n{\r\n", "/v1/verify"),
	}
	endure(s, serviceLives, func(tr *traffic) {
		var stalled []net.Conn
		defer func() {
			for _, conn := range stalled {
				conn.Close()
			}
		}()
		for _, beginning := range beginnings {
			for range slowClients {
				conn := must(net.Dial("tcp", s.addr))(t)
				stalled = append(stalled, conn)
				must(conn.Write([]byte(beginning)))(t)
			}
		}
		before := tr.seen()
		tr.awaitProgress()
		if refused := tr.seen().errors - before.errors; refused > 0 {
			t.Errorf("stalled clients caused %d refusals of others", refused)
		}
		// Had the others progressed only once the server timed these out, this one would be closed.
		wantUnanswered(t, stalled[2*slowClients])
	})
}

func wantUnanswered(t *testing.T, conn net.Conn) {
	t.Helper()
	check(t, conn.SetReadDeadline(time.Now().Add(pause)))
	if _, err := conn.Read(make([]byte, 1)); !errors.Is(err, os.ErrDeadlineExceeded) {
		t.Errorf("the others were served only after a stalled request ended: %v", err)
	}
}

func TestFaultMonstrousBodies(t *testing.T) {
	t.Parallel()
	s := newService(t, "DATABASE_URL="+pgtest.New(t)).start()
	token := s.register("adder").Token
	const start = `{"version":1,"board":"12x12","game":1,"inputs":`
	bodies := []struct {
		name   string
		body   []byte
		status int
	}{
		{"oversized", []byte(start + `"` + strings.Repeat("U", 2*bodyLimit) + `"}`), http.StatusRequestEntityTooLarge},
		{"oversized once unpacked", gzipped(t, start+`"`+strings.Repeat("U", 8*bodyLimit)+`"}`), http.StatusRequestEntityTooLarge},
		{"nested arrays", []byte(start + strings.Repeat("[", bodyLimit/2)), http.StatusBadRequest},
		{"nested objects", []byte(strings.Repeat(`{"a":`, bodyLimit/8)), http.StatusBadRequest},
	}
	endure(s, serviceLives, func(tr *traffic) {
		var senders sync.WaitGroup
		var enough atomic.Bool
		defer senders.Wait()
		defer enough.Store(true)
		for _, b := range bodies {
			for _, path := range []string{"/v1/runs", "/v1/verify"} {
				senders.Go(func() {
					// Each goes on until the others have progressed and it has had its own refusal.
					for refused, sent := false, 0; sent < 1000 && (!refused || !enough.Load()); sent++ {
						status, err := post(t, s.url+path, token, b.body)
						if err != nil || status != b.status && status != http.StatusServiceUnavailable {
							t.Errorf("%s to %s: status %d, %v; want %d", b.name, path, status, err, b.status)
							return
						}
						refused = refused || status == b.status
						time.Sleep(pause)
					}
				})
			}
		}
		tr.awaitProgress()
	})
}

// post returns the status of the answer, which may come before the server has read the body.
func post(t *testing.T, url, token string, body []byte) (int, error) {
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, url, bytes.NewReader(body))
	if err != nil {
		return 0, err
	}
	request.Header.Set("Authorization", "Bearer "+token)
	conn, err := net.Dial("tcp", request.Host)
	if err != nil {
		return 0, err
	}
	defer conn.Close()
	// Go's client would report the failed write of a refused body, and not the refusal.
	go func() { _ = request.Write(conn) }()
	if err := conn.SetReadDeadline(time.Now().Add(hang)); err != nil {
		return 0, err
	}
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	if err != nil {
		return 0, err
	}
	return response.StatusCode, response.Body.Close()
}

func gzipped(t *testing.T, text string) []byte {
	t.Helper()
	var packed bytes.Buffer
	w := must(gzip.NewWriterLevel(&packed, gzip.BestSpeed))(t)
	must(w.Write([]byte(text)))(t)
	check(t, w.Close())
	return packed.Bytes()
}

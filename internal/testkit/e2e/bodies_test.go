//go:build linux

package e2e

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
)

const bodyLimit = 4 << 20

func TestFaultMonstrousBodies(t *testing.T) {
	t.Parallel()
	s := newService(t, "DATABASE_URL="+pgtest.New(t)).start()
	token := s.register("adder").Token
	const start = `{"version":1,"board":"12x12","game":1,"inputs":`
	bodies := map[string][]byte{
		"oversized":               []byte(start + `"` + strings.Repeat("U", 2*bodyLimit) + `"}`),
		"oversized once unpacked": gzipped(t, start+`"`+strings.Repeat("U", 8*bodyLimit)+`"}`),
		"nested arrays":           []byte(start + strings.Repeat("[", bodyLimit/2)),
		"nested objects":          []byte(strings.Repeat(`{"a":`, bodyLimit/8)),
	}
	endure(s, serviceLives, func(tr *traffic) {
		var senders sync.WaitGroup
		var enough atomic.Bool
		defer senders.Wait()
		defer enough.Store(true)
		for name, body := range bodies {
			for _, path := range []string{"/v1/runs", "/v1/verify"} {
				senders.Go(func() {
					// Each goes on until the others have progressed and it has had its own refusal.
					for refused, sent := false, 0; sent < 1000 && (!refused || !enough.Load()); sent++ {
						status, err := post(t, s.url+path, token, body)
						if err != nil || status != http.StatusRequestEntityTooLarge && status != http.StatusServiceUnavailable {
							t.Errorf("%s to %s: status %d, %v; want 413", name, path, status, err)
							return
						}
						refused = refused || status == http.StatusRequestEntityTooLarge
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
	w := testkit.Must(gzip.NewWriterLevel(&packed, gzip.BestSpeed))(t)
	testkit.Must(w.Write([]byte(text)))(t)
	check(t, w.Close())
	return packed.Bytes()
}

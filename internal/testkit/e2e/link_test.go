//go:build linux

package e2e

import (
	"bytes"
	"net"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/snakeproof/snakeproof/internal/testkit"
)

// link is a proxy on loopback in front of the test's Postgres. While it is cut, it passes nothing on and closes
// nothing.
type link struct {
	url string
	// marker is the text at which to cut, when the service next sends it.
	marker atomic.Pointer[string]
	// flowing is locked while the link is cut.
	flowing sync.RWMutex
	isCut   atomic.Bool
}

func newLink(t *testing.T, databaseURL string) *link {
	t.Helper()
	listener := testkit.Must(net.Listen("tcp", "127.0.0.1:0"))(t)
	l := &link{url: viaHosts(t, databaseURL, listener.Addr().String()) + "&connect_timeout=60"}
	t.Cleanup(func() {
		listener.Close()
		l.mend()
	})
	config := testkit.Must(pgconn.ParseConfig(databaseURL))(t)
	network, address := pgconn.NetworkAddress(config.Host, config.Port)
	go func() {
		for {
			service, err := listener.Accept()
			if err != nil {
				return
			}
			postgres, err := net.Dial(network, address)
			if err != nil {
				service.Close()
				continue
			}
			go l.forward(postgres, service, &l.marker)
			go l.forward(service, postgres, new(atomic.Pointer[string]))
		}
	}()
	return l
}

// viaHosts is the URL of the same database at other addresses.
func viaHosts(t *testing.T, databaseURL, hosts string) string {
	t.Helper()
	u := testkit.Must(url.Parse(databaseURL))(t)
	u.Host, u.RawQuery = hosts, "sslmode=disable"
	return u.String()
}

func (l *link) forward(to, from net.Conn, marker *atomic.Pointer[string]) {
	defer to.Close()
	buffer := make([]byte, 64<<10)
	for {
		n, err := from.Read(buffer)
		data := buffer[:n]
		if text := marker.Load(); text != nil {
			if at := bytes.Index(data, []byte(*text)); at >= 0 && marker.CompareAndSwap(text, nil) {
				l.flowing.Lock()
				_, _ = to.Write(data[:at]) // the next write would fail too
				data = data[at:]
				l.isCut.Store(true)
			}
		}
		l.awaitFlow()
		if _, failed := to.Write(data); failed != nil || err != nil {
			return
		}
	}
}

func (l *link) awaitFlow() {
	l.flowing.RLock()
	defer l.flowing.RUnlock()
}

func (l *link) cutAt(marker string) { l.marker.Store(&marker) }

// mend lets all that was held up go on its way, however late.
func (l *link) mend() {
	if l.isCut.Swap(false) {
		l.flowing.Unlock()
	}
}

//go:build linux

package e2e

import (
	"errors"
	"fmt"
	"net"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
)

// stalled is connections that have sent the beginning of a request, and send no more.
type stalled []net.Conn

func (conns *stalled) add(s *service, n int, beginning string) {
	s.t.Helper()
	for range n {
		conn := testkit.Must(net.Dial("tcp", s.addr))(s.t)
		*conns = append(*conns, conn)
		check(s.t, conn.SetWriteDeadline(time.Now().Add(hang)))
		_, _ = conn.Write([]byte(beginning)) // the service is free to hang up
	}
}

func (conns *stalled) close() {
	for _, conn := range *conns {
		conn.Close()
	}
}

func head(path, token, framing string) string {
	return fmt.Sprintf("POST %s HTTP/1.1\r\nHost: snakeproof\r\nAuthorization: Bearer %s\r\n%s", path, token, framing)
}

func promising(bytes int) string { return fmt.Sprintf("Content-Length: %d\r\n\r\n{", bytes) }

func TestFaultSlowClients(t *testing.T) {
	t.Parallel()
	s := newService(t, "DATABASE_URL="+pgtest.New(t), "SNAKEPROOF_MAX_SIMULATIONS=8").start()
	token := s.register("adder").Token
	servedMeanwhile := func(tr *traffic) bool {
		var conns stalled
		defer conns.close()
		for _, beginning := range []string{
			head("/v1/runs", token, promising(2000)),
			head("/v1/runs", token, promising(bodyLimit)),
			head("/v1/verify", token, promising(bodyLimit)),
			head("/v1/verify", token, "Transfer-Encoding: chunked\r\n\r\n1\r\n{\r\n"),
			head("/v1/runs", token, "X-Unfinished: "),
			"",
		} {
			conns.add(s, 32, beginning)
		}
		before := tr.seen()
		tr.awaitProgress()
		if refused := tr.seen().errors - before.errors; refused > 0 {
			t.Logf("others were refused %d times", refused)
			return false
		}
		check(t, conns[0].SetReadDeadline(time.Now().Add(pause)))
		_, err := conns[0].Read(make([]byte, 1))
		return errors.Is(err, os.ErrDeadlineExceeded)
	}
	endure(s, serviceLives, func(tr *traffic) {
		// On a busy machine the service may refuse a run, or give up on the stalled requests first, but not every time.
		for range 3 {
			if servedMeanwhile(tr) {
				return
			}
		}
		t.Error("the others were refused, or served only after a stalled request ended")
	})
}

// Uploads that stall near their end hold memory, of which a long run also needs some.
func TestFaultStalledUploads(t *testing.T) {
	t.Parallel()
	s := newService(t, "DATABASE_URL="+pgtest.New(t)).start()
	adder := s.As(s.register("adder").Token)
	win := testkit.Must(bot.Play("phc", engine.Board{Width: 30, Height: 30}, 1, bot.Options{}))(t)
	endure(s, serviceLives, func(tr *traffic) {
		var conns stalled
		defer conns.close()
		for _, size := range []int{bodyLimit, bodyLimit / 8, bodyLimit / 56} {
			conns.add(s, 12, head("/v1/verify", "", promising(size))+strings.Repeat(" ", size-2))
			tr.awaitProgress()
		}
		if _, err := adder.Submit(t.Context(), win, ""); err != nil {
			t.Errorf("a win of %d bytes was starved: %v", len(win.Canonical()), err)
		}
	})
}

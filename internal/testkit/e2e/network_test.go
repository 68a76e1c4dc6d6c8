//go:build linux

package e2e

import (
	"net"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
)

// recoveryLimit is how soon the other instances must write again. Only the long form has a machine quiet enough to
// check it.
const recoveryLimit = 15 * time.Second

func TestFaultLinkCut(t *testing.T) {
	t.Parallel()
	databaseURL := pgtest.New(t)
	link := newLink(t, databaseURL)
	severed, other := newService(t, "DATABASE_URL="+link.url).start(), newService(t, "DATABASE_URL="+databaseURL).start()
	t.Cleanup(link.mend)
	adder, game := severed.registerBot("adder"), uint32(0)

	endure(other, serviceLives, func(tr *traffic) {
		game++
		run := testkit.Must(shortRun(game, 8))(t)
		// This is among the values that store the run, so Postgres is left in the middle of a message, with the board locked.
		link.cutAt(string(client.NoTicket))
		answered := make(chan error, 1)
		go func() {
			_, err := severed.once.As(adder.Token).Submit(t.Context(), run, "")
			answered <- err
		}()
		await(t, "the cut", link.isCut.Load)
		cut, stuck := time.Now(), tr.seen().runs

		resumed := func(now tally) bool { return now.runs > stuck+trafficClients }
		tr.await("the other instance to say that it cannot write", func(now tally) bool {
			if resumed(now) {
				t.Error("the other instance said that it was ready all the while that its writes waited")
			}
			time.Sleep(10 * pause)
			return !other.isReady()
		})
		tr.await("the other instance to write again", resumed)
		if took := time.Since(cut); took > recoveryLimit && longForm() {
			t.Errorf("the other instance wrote again only after %v", took)
		}
		await(t, "the other instance to be ready", other.isReady)
		if severed.isReady() {
			t.Error("the instance that is cut off says that it is ready")
		}
		if err := <-answered; !isUnavailable(err) {
			t.Errorf("the run that was cut off got %v, want 503", err)
		}

		link.mend()
		await(t, "the mended instance to be ready", severed.isReady)
		if retry := testkit.Must(severed.As(adder.Token).Submit(t.Context(), run, ""))(t); !retry.Created {
			t.Error("a run was stored after its transaction had been ended")
		}
	})
}

func (s *service) isReady() bool {
	status, _ := s.get("/readyz", "")
	return status == http.StatusOK
}

// silentHost completes connections, and never says a word on them.
func silentHost(t *testing.T) string {
	t.Helper()
	listener := testkit.Must(net.Listen("tcp", "127.0.0.1:0"))(t)
	t.Cleanup(func() { listener.Close() })
	return listener.Addr().String()
}

func TestSilentFirstHostIsPassedOver(t *testing.T) {
	t.Parallel()
	working := newLink(t, pgtest.Empty(t)).url
	hosts := silentHost(t) + "," + testkit.Must(url.Parse(working))(t).Host
	s := newService(t, "DATABASE_URL="+viaHosts(t, working, hosts)).start()
	adder := testkit.Must(s.Register(t.Context(), client.Registration{Name: "adder"}))(t)
	s.wantFirst(testkit.Must(s.As(adder.Token).Submit(t.Context(), testkit.Must(shortRun(1, 8))(t), ""))(t))
	await(t, "the service to be ready", s.isReady)
}

func TestSilentOnlyHostIsNamed(t *testing.T) {
	t.Parallel()
	host := silentHost(t)
	status, output := newService(t, "DATABASE_URL=postgres://snakeproof@"+host+"/snakeproof?sslmode=disable").run()
	if status == 0 || !strings.Contains(output, host) {
		t.Errorf("api exits with %d, and should name %s:\n%s", status, host, output)
	}
}

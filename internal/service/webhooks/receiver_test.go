package webhooks_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"sync/atomic"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/service/webhooks"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

var atExampleCom = apitest.WithService(func(c *service.Config) {
	c.PublicURL = &url.URL{Scheme: "https", Host: "example.com"}
})

// receiver is a webhook and the server behind it, which accepts everything unless a test says otherwise.
type receiver struct {
	client.Webhook
	s          Instance
	server     *httptest.Server
	deliveries chan delivery
	answer     atomic.Pointer[http.HandlerFunc]
}

type delivery struct {
	header      http.Header
	query, body string
}

func (d delivery) id() string { return d.header.Get("Webhook-Id") }

// announcement is the body of the standard format.
type announcement struct {
	Type      string
	Timestamp time.Time
	Data      map[string]any
}

func newReceiver(s Instance, format string, events ...string) *receiver {
	s.T.Helper()
	r := &receiver{s: s, deliveries: make(chan delivery, 100)}
	r.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, incoming *http.Request) {
		body, _ := io.ReadAll(incoming.Body)
		answer := r.answer.Load()
		r.deliveries <- delivery{incoming.Header, incoming.URL.RawQuery, string(body)}
		if answer != nil {
			(*answer)(w, incoming)
		}
	}))
	s.T.Cleanup(r.server.Close)
	request := client.WebhookRequest{URL: r.server.URL + "/hush-path?key=hush-query", Events: events, Format: format}
	r.Webhook = Try(s.Admin().AddWebhook(s.Ctx, request)).Must(s.T)
	return r
}

func (r *receiver) answers(status int, header ...string) {
	r.answer.Store(new(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		if len(header) > 0 {
			w.Header().Set(header[0], header[1])
		}
		w.WriteHeader(status)
	})))
}

func (r *receiver) hangs() {
	r.answer.Store(new(http.HandlerFunc(func(_ http.ResponseWriter, incoming *http.Request) {
		select {
		case <-incoming.Context().Done():
		case <-r.s.Ctx.Done():
		}
	})))
}

// next waits for a delivery, and checks its signature.
func (r *receiver) next() delivery {
	t := r.s.T
	t.Helper()
	select {
	case d := <-r.deliveries:
		verifier := Try(standardwebhooks.NewWebhook(r.Secret)).Must(t)
		Did(verifier.VerifyIgnoringTimestamp([]byte(d.body), d.header)).Must(t)
		return d
	case <-time.After(Patience):
		t.Fatal("nothing was delivered")
		return delivery{}
	}
}

func (r *receiver) nextAnnouncement() announcement {
	r.s.T.Helper()
	return Decode[announcement](r.s.T, r.next().body)
}

// await returns the webhook as the admin sees it, once it meets a condition.
func (r *receiver) await(condition func(client.Webhook) bool) (seen client.Webhook) {
	r.s.T.Helper()
	for deadline := time.Now().Add(Patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		for _, w := range Try(r.s.Admin().Webhooks(r.s.Ctx)).Must(r.s.T) {
			if w.ID == r.ID {
				seen = w
			}
		}
		if condition(seen) {
			return seen
		}
	}
	r.s.T.Fatalf("the webhook stays at %s", Show(seen))
	return seen
}

func (r *receiver) awaitFailures(n int) client.Webhook {
	r.s.T.Helper()
	return r.await(func(w client.Webhook) bool { return w.LastResult != nil && w.Failures == n })
}

// claimable counts the webhooks for which another instance would now start to deliver.
func claimable(s Instance) int {
	s.T.Helper()
	return len(Try(webhooks.NewDispatcher(s.Core.DB, nil, nil).Claim(s.Ctx)).Must(s.T))
}

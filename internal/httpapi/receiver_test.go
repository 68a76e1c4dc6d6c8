package httpapi_test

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
)

var atExampleCom = apitest.WithService(func(c *service.Config) { c.PublicURL = &url.URL{Scheme: "https", Host: "example.com"} })

// receiver is a webhook and the server behind it, which accepts everything unless a test says otherwise.
type receiver struct {
	client.Webhook
	s          instance
	server     *httptest.Server
	deliveries chan delivery
	answer     atomic.Pointer[http.HandlerFunc]
}

type delivery struct {
	header http.Header
	body   string
}

func (d delivery) id() string { return d.header.Get("Webhook-Id") }

// announcement is the body of the standard format.
type announcement struct {
	Type      string
	Timestamp time.Time
	Data      map[string]any
}

func (s instance) receiver(format string, events ...string) *receiver {
	s.t.Helper()
	r := &receiver{s: s, deliveries: make(chan delivery, 100)}
	r.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, incoming *http.Request) {
		body, _ := io.ReadAll(incoming.Body)
		answer := r.answer.Load()
		r.deliveries <- delivery{incoming.Header, string(body)}
		if answer != nil {
			(*answer)(w, incoming)
		}
	}))
	s.t.Cleanup(r.server.Close)
	r.Webhook = try(s.Admin().AddWebhook(s.ctx, client.WebhookRequest{URL: r.server.URL + "/hush-path?key=hush-query", Events: events, Format: format})).must(s.t)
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
		case <-r.s.ctx.Done():
		}
	})))
}

// next waits for a delivery, and checks its signature.
func (r *receiver) next() delivery {
	t := r.s.t
	t.Helper()
	select {
	case d := <-r.deliveries:
		did(try(standardwebhooks.NewWebhook(r.Secret)).must(t).VerifyIgnoringTimestamp([]byte(d.body), d.header)).must(t)
		return d
	case <-time.After(patience):
		t.Fatal("nothing was delivered")
		return delivery{}
	}
}

func (r *receiver) nextAnnouncement() announcement {
	r.s.t.Helper()
	return decode[announcement](r.s.t, r.next().body)
}

// await returns the webhook as the admin sees it, once it meets a condition.
func (r *receiver) await(condition func(client.Webhook) bool) (seen client.Webhook) {
	r.s.t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		for _, w := range try(r.s.Admin().Webhooks(r.s.ctx)).must(r.s.t) {
			if w.ID == r.ID {
				seen = w
			}
		}
		if condition(seen) {
			return seen
		}
	}
	r.s.t.Fatalf("the webhook stays at %s", show(seen))
	return seen
}

func (r *receiver) awaitFailures(n int) client.Webhook {
	r.s.t.Helper()
	return r.await(func(w client.Webhook) bool { return w.LastResult != nil && w.Failures == n })
}

// claimable counts the webhooks for which another instance would now start to deliver.
func (s instance) claimable() int {
	s.t.Helper()
	return len(try(webhooks.NewDispatcher(s.Core.DB, nil, nil).Claim(s.ctx)).must(s.t))
}

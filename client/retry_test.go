package client_test

import (
	"context"
	"errors"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/replay"
)

func TestEveryRequestIsRepeatedUnchanged(t *testing.T) {
	run, _, err := replay.Parse([]byte(`{"board":"12x12","game":914,"inputs":"R7D6"}`))
	if err != nil {
		t.Fatal(err)
	}
	ctx := context.WithoutCancel(t.Context()) // a bubble cannot wait on a channel from outside it
	for _, test := range []struct {
		name string
		call func(*client.Client) error
	}{
		{"a read", func(c *client.Client) error { return failure(c.Me(ctx)) }},
		{"a submission", func(c *client.Client) error { return failure(c.Submit(ctx, run, "ticket")) }},
		{"a rename", func(c *client.Client) error {
			return failure(c.ChangePlayer(ctx, "id", client.PlayerChange{Name: new("adder")}))
		}},
		{"a registration by external id", func(c *client.Client) error {
			return failure(c.Register(ctx, client.Registration{Name: "adder", ExternalID: "7"}))
		}},
		{"a registration", func(c *client.Client) error {
			return failure(c.Register(ctx, client.Registration{Name: "adder"}))
		}},
		{"a token's replacement", func(c *client.Client) error { return failure(c.ReplaceToken(ctx, "id")) }},
		{"a deletion", func(c *client.Client) error { return c.DeletePlayer(ctx, "id") }},
		{"a ruling", func(c *client.Client) error { return failure(c.Rule(ctx, "id", client.Keep, "fair")) }},
		{"a new moderator", func(c *client.Client) error { return failure(c.AddModerator(ctx, "mongoose")) }},
	} {
		for cause, first := range map[string]reply{
			"a lost answer": dropped, "an outage": outage,
			"a bad gateway": {status: http.StatusBadGateway}, "a rate limit": limited("1"),
		} {
			t.Run(test.name+" after "+cause, func(t *testing.T) {
				synctest.Test(t, func(t *testing.T) {
					last := success
					if test.name == "a deletion" {
						last = reply{status: http.StatusNoContent}
					}
					network := scripted(first, last)
					err := test.call(network.client(t))
					if err != nil || len(network.sent) != 2 {
						t.Fatalf("sent %d times, error %v; want twice, and success", len(network.sent), err)
					}
					a, b := network.sent[0], network.sent[1]
					key := a.Header.Get("Idempotency-Key")
					if key != b.Header.Get("Idempotency-Key") || (len(key) < 22) != (a.Method == http.MethodGet) {
						t.Errorf("the keys were %q and %q", key, b.Header.Get("Idempotency-Key"))
					}
					if a.body != b.body || a.URL.String() != b.URL.String() {
						t.Errorf("sent %s %s, then %s %s", a.URL, a.body, b.URL, b.body)
					}
				})
			})
		}
	}
}

func TestAProxysPageIsNoDeletion(t *testing.T) {
	if err := scripted(success).client(t).DeletePlayer(t.Context(), "id"); err == nil {
		t.Error("status 200 passed for a deletion")
	}
}

func TestRefusalsAreNotRepeated(t *testing.T) {
	for _, refusal := range []reply{
		{status: 400}, {status: 401}, {status: 404}, {status: 409}, {status: 422}, {status: 500}, limited("3600"),
	} {
		network := scripted(refusal, success)
		_, err := network.client(t).Me(t.Context())
		problem, ok := errors.AsType[*client.Problem](err)
		if !ok || problem.Status != refusal.status || len(network.sent) != 1 {
			t.Errorf("%d: sent %d times, error %v", refusal.status, len(network.sent), err)
		}
	}
}

func TestRetriesBackOffAndEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		network := scripted(outage)
		_, err := network.client(t, client.WithRetries(9)).Me(t.Context())
		problem, ok := errors.AsType[*client.Problem](err)
		if !ok || problem.Code != "unavailable" || len(network.sent) != 10 {
			t.Fatalf("sent %d times, error %v", len(network.sent), err)
		}
		for i := range 9 {
			longest := min(200*time.Millisecond<<i, 5*time.Second)
			if wait := network.sent[i+1].at.Sub(network.sent[i].at); wait < longest/2 || wait > longest {
				t.Errorf("wait %d was %s, want %s to %s", i+1, wait, longest/2, longest)
			}
		}
	})
}

func TestRetryAfterIsObeyed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		network := scripted(limited("30"), success)
		if _, err := network.client(t).Me(t.Context()); err != nil {
			t.Fatal(err)
		}
		if wait := network.sent[1].at.Sub(network.sent[0].at); wait < 30*time.Second || wait > 31*time.Second {
			t.Errorf("waited %s, want just over 30s", wait)
		}
	})
}

func TestADeadlineEndsTheWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		began := time.Now()
		_, err := scripted(limited("30")).client(t).Me(ctx)
		problem, ok := errors.AsType[*client.Problem](err)
		if !errors.Is(err, context.DeadlineExceeded) || !ok || problem.RetryAfter != 30*time.Second ||
			time.Since(began) != time.Second {
			t.Errorf("after %s: %v; want the deadline and the refusal, after 1s", time.Since(began), err)
		}
	})
}

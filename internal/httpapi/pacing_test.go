package httpapi

import (
	"bytes"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

func limitedServer() *server {
	limits := RateLimits{PerAddress: defaultAddressLimit}
	config := Config{Log: slog.New(slog.DiscardHandler), RateLimits: limits}
	s := &server{config: config, shares: newShares(1, 1, limits), pace: NewPace(config), paceReport: NewPace(config), memory: newMemoryBudget(DefaultMaxBodyBytes, limits)}
	s.metrics = newMetrics(prometheus.NewRegistry(), s.shares, s.memory)
	return s
}

func from(t *testing.T, peer string) *http.Request {
	r := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil)
	r.RemoteAddr = peer
	return r
}

// exhaust leaves an address in debt, with a request that keeps its turn while it waits for that to be paid.
func exhaust(t *testing.T, pace Pace, peer string) {
	go func() {
		for range 2 {
			_ = pace(from(t, peer), func() (time.Duration, int) { return time.Minute, 0 })
		}
	}()
	synctest.Wait()
}

func TestAnAddressThatFloodsWhatNoRateLimitCountsIsRefusedAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := limitedServer()
		exhaust(t, s.pace, "192.0.2.1:1")
		for _, r := range s.probeRoutes() {
			want, listed := map[string]int{"/healthz": http.StatusOK, "/metrics": http.StatusTooManyRequests, "/openapi.json": http.StatusTooManyRequests}[r.pattern]
			if !listed {
				continue // it needs a database
			}
			flooder, other := httptest.NewRecorder(), httptest.NewRecorder()
			s.serve(r)(flooder, from(t, "192.0.2.1:2"))
			s.serve(r)(other, from(t, "192.0.2.2:1"))
			if flooder.Code != want || other.Code != http.StatusOK {
				t.Errorf("%s: the flooder got %d, want %d; another address got %d", r.pattern, flooder.Code, want, other.Code)
			}
		}
	})
}

func TestRefusedBodiesAreReadOnlyWithinAShare(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		handler := limitedServer().serve(route{pattern: unmatched, handle: noSuchRoute})
		wasRead := func(peer string) bool {
			body := bytes.NewReader(make([]byte, 16<<20))
			r := httptest.NewRequest(http.MethodPost, "/v1/nothing", body)
			r.RemoteAddr = peer
			handler(httptest.NewRecorder(), r)
			return body.Len() == 0
		}
		// Each costs a third of what an address may save up.
		got := xslices.Map([]string{"192.0.2.1:1", "192.0.2.1:2", "192.0.2.1:3", "192.0.2.1:4", "192.0.2.2:1"}, wasRead)
		if want := []bool{true, true, true, false, true}; !slices.Equal(got, want) {
			t.Errorf("the bodies that were read are %v, want %v", got, want)
		}
	})
}

func TestOnlyLongReportsOfProgressArePacedByAddress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := limitedServer()
		db, err := store.Open(t.Context(), store.Config{Now: time.Now}) // only for its clock
		if err != nil {
			t.Fatal(err)
		}
		s.Service = &service.Service{DB: db}
		exhaust(t, s.paceReport, "192.0.2.1:1")
		for _, test := range []struct {
			peer string
			size int64
			want model.Code
		}{
			{"192.0.2.1:2", usualReport + 1, model.RateLimited},
			{"192.0.2.1:2", -1, model.RateLimited},
			{"192.0.2.1:2", usualReport, model.InvalidParameter},
			{"192.0.2.2:1", usualReport + 1, model.InvalidParameter},
		} {
			c := &call{ResponseWriter: httptest.NewRecorder(), request: from(t, test.peer), shares: &s.shares, memory: reservation{budget: s.memory}, endTurn: func() {}}
			c.request.ContentLength = test.size
			if got := model.CodeOf(s.reportProgress(c)); got != test.want {
				t.Errorf("a blank report of size %d from %s got %q, want %q", test.size, test.peer, got, test.want)
			}
			c.endTurn()
		}
	})
}

func TestAWriteWaitsForItsCallersShare(t *testing.T) {
	s := limitedServer()
	c := &call{request: from(t, "192.0.2.1:1"), network: "192.0.2.1", shares: &s.shares}
	c.charge(time.Minute)
	if err := s.writeEmpty(c, nil); model.CodeOf(err) != model.RateLimited {
		t.Errorf("a write over the share got %v", err)
	}
}

// throttled returns a function that sends requests through a throttle, all at once, and returns the longest wait.
func throttled(t *testing.T, perAddress int) func(requests int, peer, token string) time.Duration {
	handler := throttle(Config{RateLimits: RateLimits{PerAddress: perAddress}}, func(token string) bool { return token == "admin" })(http.NotFoundHandler())
	return func(requests int, peer, token string) time.Duration {
		began := time.Now()
		var sending sync.WaitGroup
		for range requests {
			r, w := from(t, peer), httptest.NewRecorder()
			r.Header.Set("Authorization", "Bearer "+token)
			sending.Go(func() {
				if handler.ServeHTTP(w, r); w.Code != http.StatusNotFound {
					t.Errorf("a request got %d, and did not reach the handler", w.Code)
				}
			})
			synctest.Wait()
		}
		sending.Wait()
		return time.Since(began).Round(time.Millisecond)
	}
}

func TestAFloodOfCheapRequestsIsSpacedOut(t *testing.T) {
	for name, c := range map[string]struct {
		perAddress, requests int
		token                string
		want                 time.Duration
	}{
		"a burst":         {defaultAddressLimit, requestBurst, "", 0},
		"a flood":         {defaultAddressLimit, requestBurst + 500, "", 200 * time.Millisecond},
		"a larger flood":  {defaultAddressLimit, 3000, "", maxThrottle},
		"twice the limit": {2 * defaultAddressLimit, requestBurst + 500, "", 100 * time.Millisecond},
		"no limits":       {0, 1000, "", 0},
		"the admin":       {defaultAddressLimit, 1000, "admin", 0},
	} {
		synctest.Test(t, func(t *testing.T) {
			if got := throttled(t, c.perAddress)(c.requests, "192.0.2.1:1", c.token); got != c.want {
				t.Errorf("%s: the longest wait is %v, want %v", name, got, c.want)
			}
		})
	}
}

func TestAFloodDelaysOnlyItsOwnAddressAndOnlyWhileItLasts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		send := throttled(t, defaultAddressLimit)
		go send(3000, "192.0.2.1:1", "")
		time.Sleep(time.Millisecond)
		got := []time.Duration{send(1, "192.0.2.2:1", ""), send(1, "192.0.2.1:1", "admin"), send(1, "192.0.2.1:1", "")}
		if want := []time.Duration{0, maxThrottle - time.Millisecond, 0}; !slices.Equal(got, want) {
			t.Errorf("another address, the admin and a later request wait %v, want %v", got, want)
		}
	})
}

package httpapi

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"
	"time"

	"github.com/prometheus/client_golang/prometheus"
)

func TestAnAddressThatFloodsWhatNoRateLimitCountsIsRefusedAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		config := Config{Log: slog.New(slog.DiscardHandler), RateLimits: RateLimits{PerAddress: defaultAddressLimit}}
		s := &server{config: config, shares: newShares(1, 1, config.RateLimits), pace: NewPace(config), memory: newMemoryBudget(DefaultMaxBodyBytes)}
		s.metrics = newMetrics(prometheus.NewRegistry(), s.shares, s.memory)
		from := func(peer string) *http.Request {
			r := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil)
			r.RemoteAddr = peer
			return r
		}
		// The first piece leaves the address in debt, and the second waits for that with the address's turn.
		go func() {
			for range 2 {
				_ = s.pace(from("192.0.2.1:1"), func() (time.Duration, int) { return time.Minute, 0 })
			}
		}()
		synctest.Wait()
		for _, r := range s.probeRoutes() {
			want, listed := map[string]int{"/healthz": http.StatusOK, "/metrics": http.StatusTooManyRequests, "/openapi.json": http.StatusTooManyRequests}[r.pattern]
			if !listed {
				continue // it needs a database
			}
			flooder, other := httptest.NewRecorder(), httptest.NewRecorder()
			s.serve(r)(flooder, from("192.0.2.1:2"))
			s.serve(r)(other, from("192.0.2.2:1"))
			if flooder.Code != want || other.Code != http.StatusOK {
				t.Errorf("%s: the flooder got %d, want %d; another address got %d", r.pattern, flooder.Code, want, other.Code)
			}
		}
	})
}

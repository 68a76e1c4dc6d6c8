package httpapi

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/prometheus/client_golang/prometheus"
)

func TestAnAnalysisWaitsForASlotAndIsThenShed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := &server{
			config: Config{Log: slog.New(slog.DiscardHandler), MaxBodyBytes: DefaultMaxBodyBytes},
			shares: newShares(1, 1, RateLimits{}), memory: newMemoryBudget(DefaultMaxBodyBytes, RateLimits{}),
		}
		s.metrics = newMetrics(prometheus.NewRegistry(), s.shares, s.memory)
		handler := s.serve(route{method: http.MethodPost, pattern: "/v1/verify", who: anyone, handle: s.verify})
		verify := func() int {
			w := httptest.NewRecorder()
			handler(w, httptest.NewRequest(http.MethodPost, "/v1/verify", strings.NewReader(`{"board":"12x12","game":914,"inputs":"R7"}`)))
			return w.Code
		}

		release, err := s.shares.analyses.Acquire(t.Context(), "another client")
		if err != nil {
			t.Fatal(err)
		}
		time.AfterFunc(slotPatience*3/2, release)
		for i, want := range []int{http.StatusServiceUnavailable, http.StatusOK, http.StatusOK} {
			if got := verify(); got != want {
				t.Errorf("request %d got %d, want %d", i, got, want)
			}
		}
	})
}

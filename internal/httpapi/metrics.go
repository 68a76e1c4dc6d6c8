package httpapi

import (
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/snakeproof/snakeproof/internal/httpapi/limits"
	"github.com/snakeproof/snakeproof/internal/model"
)

// metrics take their labels from the route table and the modes, never from a request,
// so there are only so many.
type metrics struct {
	requests, runs, flags *prometheus.CounterVec
	durations             *prometheus.HistogramVec
}

func newMetrics(registerer prometheus.Registerer, limiter *limits.Limiter) *metrics {
	ours := promauto.With(registerer)
	ours.NewGaugeFunc(prometheus.GaugeOpts{Name: "simulations_running", Help: "Replays being read or simulated."},
		func() float64 { return float64(limiter.Simulating()) })
	ours.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "replay_budget_used_ratio", Help: "Share in use of the memory set aside for large replays.",
	}, limiter.MemoryUsed)
	return &metrics{
		requests: ours.NewCounterVec(prometheus.CounterOpts{Name: "http_requests_total", Help: "Requests answered."},
			[]string{"method", "route", "status"}),
		durations: ours.NewHistogramVec(prometheus.HistogramOpts{
			Name: "http_request_duration_seconds", Help: "Time taken to answer.",
			Buckets: prometheus.ExponentialBuckets(0.0005, 3, 10),
		}, []string{"method", "route"}),
		runs: ours.NewCounterVec(prometheus.CounterOpts{Name: "runs_total", Help: "Runs stored, by their status on arrival."},
			[]string{"board", "mode", "status"}),
		flags: ours.NewCounterVec(prometheus.CounterOpts{Name: "flags_total", Help: "Flags raised on stored runs."},
			[]string{"flag"}),
	}
}

func (m *metrics) observe(r route, status int, elapsed time.Duration) {
	m.requests.WithLabelValues(r.method, r.pattern, strconv.Itoa(status)).Inc()
	m.durations.WithLabelValues(r.method, r.pattern).Observe(elapsed.Seconds())
}

func (m *metrics) countRun(run *model.Run) {
	m.runs.WithLabelValues(run.Board.String(), run.Season.Mode, string(run.Status)).Inc()
	for _, flag := range run.Flags {
		m.flags.WithLabelValues(flag.Name).Inc()
	}
}

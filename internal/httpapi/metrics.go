package httpapi

import (
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/x/version"
)

// metrics take their labels from the route table and the configuration, never from a request, so there are only so many.
type metrics struct {
	handler               http.Handler
	requests, runs, flags *prometheus.CounterVec
	durations             *prometheus.HistogramVec
}

func newMetrics(ofService prometheus.Gatherer, work shares, memory *memoryBudget) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	ours := promauto.With(prometheus.WrapRegistererWithPrefix("snakeproof_", registry))
	ours.NewGaugeFunc(prometheus.GaugeOpts{Name: "simulations_running", Help: "Replays being read or simulated."},
		func() float64 { return float64(work.submissions.InUse() + work.analyses.InUse()) })
	ours.NewGauge(prometheus.GaugeOpts{Name: "build_info", Help: "Always 1.", ConstLabels: prometheus.Labels{"version": version.String()}}).Set(1)
	ours.NewGaugeFunc(prometheus.GaugeOpts{Name: "replay_budget_used_ratio", Help: "Share in use of the memory set aside for large replays."},
		memory.usedRatio)
	return &metrics{
		handler: promhttp.HandlerFor(prometheus.Gatherers{registry, ofService}, promhttp.HandlerOpts{}),
		requests: ours.NewCounterVec(prometheus.CounterOpts{Name: "http_requests_total", Help: "Requests answered."},
			[]string{"method", "route", "status"}),
		durations: ours.NewHistogramVec(prometheus.HistogramOpts{
			Name: "http_request_duration_seconds", Help: "Time taken to answer.", Buckets: prometheus.ExponentialBuckets(0.0005, 3, 10),
		}, []string{"method", "route"}),
		runs: ours.NewCounterVec(prometheus.CounterOpts{Name: "runs_total", Help: "Runs stored, by their status on arrival."},
			[]string{"board", "status"}),
		flags: ours.NewCounterVec(prometheus.CounterOpts{Name: "flags_total", Help: "Flags raised on stored runs."},
			[]string{"flag"}),
	}
}

func (m *metrics) observe(r route, status int, elapsed time.Duration) {
	m.requests.WithLabelValues(r.method, r.pattern, strconv.Itoa(status)).Inc()
	m.durations.WithLabelValues(r.method, r.pattern).Observe(elapsed.Seconds())
}

func (m *metrics) countRun(run *model.Run) {
	m.runs.WithLabelValues(run.Board.String(), string(run.Status)).Inc()
	for _, flag := range run.Flags {
		m.flags.WithLabelValues(flag.Name).Inc()
	}
}

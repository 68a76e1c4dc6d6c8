package service

import (
	"context"
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/disputes"
	"github.com/snakeproof/snakeproof/internal/store/jobs"
	"github.com/snakeproof/snakeproof/internal/x/version"
)

func newRegistry() *prometheus.Registry {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	promauto.With(registry).NewGauge(prometheus.GaugeOpts{
		Name: "snakeproof_build_info", Help: "Always 1.", ConstLabels: prometheus.Labels{"version": version.String()},
	}).Set(1)
	return registry
}

// Registerer is where each part of the service adds its metrics.
func (s *Service) Registerer() prometheus.Registerer {
	return prometheus.WrapRegistererWithPrefix("snakeproof_", s.metrics)
}

// Metrics serves the metrics of all the parts. They are for the operator alone.
func (s *Service) Metrics() http.Handler {
	return promhttp.HandlerFor(s.metrics, promhttp.HandlerOpts{})
}

// gauges are the metrics that take a query. They are read in the background, so that a scrape costs the
// database nothing.
type gauges struct {
	pool  *store.Pool
	reads map[prometheus.Gauge]func(*store.Tx) (int64, error)
}

func (s *Service) newGauges() gauges {
	gauge := func(name, help string) prometheus.Gauge {
		return promauto.With(s.Registerer()).NewGauge(prometheus.GaugeOpts{Name: name, Help: help})
	}
	pendingJobs := gauge("pending_jobs", "Players whose standings have yet to follow a ruling, ban, move or deletion.")
	return gauges{s.DB.Background, map[prometheus.Gauge]func(*store.Tx) (int64, error){
		gauge("open_disputes", "Disputes that await a ruling."):      disputes.CountOpen,
		gauge("database_size_bytes", "The database's size on disk."): store.SizeInBytes,
		pendingJobs: func(tx *store.Tx) (int64, error) {
			busy, err := jobs.Players(tx)
			return int64(len(busy)), err
		},
	}}
}

func (g gauges) refresh(ctx context.Context) (bool, error) {
	for gauge, read := range g.reads {
		value, err := store.Read(ctx, g.pool, read)
		if err != nil {
			return false, err
		}
		gauge.Set(float64(value))
	}
	return false, nil
}

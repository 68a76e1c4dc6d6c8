package service

import (
	"context"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/snakeproof/snakeproof/internal/service/moderation"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/disputes"
)

// gauges are the metrics that take a query. They are read in the background, so that a scrape costs the database nothing.
type gauges struct {
	pool  *store.Pool
	reads map[prometheus.Gauge]func(*store.Tx) (int64, error)
}

func (s *Service) newGauges() gauges {
	gauge := func(name, help string) prometheus.Gauge {
		return promauto.With(s.registerer()).NewGauge(prometheus.GaugeOpts{Name: name, Help: help})
	}
	return gauges{s.DB.Background, map[prometheus.Gauge]func(*store.Tx) (int64, error){
		gauge("open_disputes", "Disputes that await a ruling."):      disputes.CountOpen,
		gauge("database_size_bytes", "The database's size on disk."): store.SizeInBytes,
		gauge("pending_jobs", "Players whose standings have yet to follow a ruling, a ban, a move or a deletion."): func(tx *store.Tx) (int64, error) {
			busy, err := moderation.Busy(tx)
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

package store

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

func (db *DB) register(metrics prometheus.Registerer) {
	add := promauto.With(metrics)
	db.lockWaits = add.NewHistogramVec(prometheus.HistogramOpts{
		Name: "lock_wait_seconds", Help: "Time spent waiting for a lock.",
		Buckets: prometheus.ExponentialBuckets(0.0001, 4, 9),
	}, []string{"lock"})
	for _, p := range db.pools {
		labels := prometheus.Labels{"pool": p.name}
		add.NewGaugeFunc(prometheus.GaugeOpts{
			Name: "pool_connections_in_use", Help: "Connections in use.", ConstLabels: labels,
		}, func() float64 { return float64(p.conns.Stat().AcquiredConns()) })
		add.NewGaugeFunc(prometheus.GaugeOpts{
			Name: "pool_connections_max", Help: "The pool's share of the connections.", ConstLabels: labels,
		}, func() float64 { return float64(p.Size()) })
		add.NewCounterFunc(prometheus.CounterOpts{
			Name: "pool_wait_seconds_total", Help: "Time spent waiting for a connection.", ConstLabels: labels,
		}, func() float64 { return p.conns.Stat().EmptyAcquireWaitTime().Seconds() })
	}
}

// Package store connects to Postgres and runs transactions on it. It owns the connection pools,
// the locks, the time limits and the meaning of Postgres's errors. Other packages own their tables.
package store

import (
	"context"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/prometheus/client_golang/prometheus"
)

const (
	// Timeout bounds a transaction, so that a frozen database gives errors rather than hangs.
	Timeout = 10 * time.Second
	// probeTimeout bounds what has a fallback: a ping, a new connection, a read from the replica.
	probeTimeout = 2 * time.Second

	defaultConnections = 28
)

// Config says how to reach a migrated database.
type Config struct {
	URL string
	// ReplicaURL is that of a streaming replica, or empty.
	ReplicaURL string
	// Pooled says that the URLs lead to a transaction pooler, where prepared statements do not last.
	Pooled bool

	Now     func() time.Time
	Log     *slog.Logger
	Metrics prometheus.Registerer
}

// DB has a pool of connections for each kind of work, so that no kind can starve another.
type DB struct {
	// Submissions stores runs, and Tokens looks up credentials.
	Submissions, Tokens *Pool
	// Reads and Writes serve all other requests.
	Reads, Writes *Pool
	// Background does the work that follows a request or that no request asks for.
	Background *Pool

	monitor, watchdog, replica *Pool
	pools                      []*Pool
	config                     Config
	lockWaits                  *prometheus.HistogramVec
	replicaProgress            replicaProgress
}

// Pool is one share of the connections.
type Pool struct {
	db      *DB
	name    string
	conns   *pgxpool.Pool
	timeout time.Duration
}

// Open prepares the pools, which connect when they are first used.
func Open(ctx context.Context, config Config) (*DB, error) {
	db := &DB{config: config}
	for _, share := range []struct {
		pool    **Pool
		name    string
		url     string
		parts   int32 // of defaultConnections
		timeout time.Duration
	}{
		{&db.Submissions, "submissions", config.URL, 6, Timeout},
		{&db.Tokens, "tokens", config.URL, 2, Timeout},
		{&db.Reads, "reads", config.URL, 4, Timeout},
		{&db.Writes, "writes", config.URL, 11, Timeout},
		{&db.Background, "background", config.URL, 3, Timeout},
		{&db.monitor, "monitor", config.URL, 1, probeTimeout},
		{&db.watchdog, "watchdog", config.URL, 1, Timeout},
		{&db.replica, "replica", config.ReplicaURL, 16, probeTimeout},
	} {
		if share.url == "" {
			continue
		}
		conns, err := connect(ctx, share.url, share.parts, config.Pooled)
		if err != nil {
			db.Close()
			return nil, fmt.Errorf("the %s pool: %w", share.name, err)
		}
		*share.pool = &Pool{db: db, name: share.name, conns: conns, timeout: share.timeout}
		db.pools = append(db.pools, *share.pool)
	}
	db.register(config.Metrics)
	return db, nil
}

func connect(ctx context.Context, url string, parts int32, pooled bool) (*pgxpool.Pool, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return nil, err
	}
	if !strings.Contains(url, "pool_max_conns") {
		config.MaxConns = max(config.MaxConns, defaultConnections)
	}
	config.MaxConns = max(1, config.MaxConns*parts/defaultConnections)
	config.MinConns = config.MinConns * parts / defaultConnections
	config.MinIdleConns = config.MinIdleConns * parts / defaultConnections
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = probeTimeout
	}
	if config.PingTimeout == 0 {
		config.PingTimeout = probeTimeout
	}
	if pooled {
		config.ConnConfig.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	}
	config.ConnConfig.RuntimeParams["client_encoding"] = "UTF8"
	config.AfterConnect = func(_ context.Context, conn *pgx.Conn) error {
		conn.TypeMap().RegisterType(&pgtype.Type{
			Name: "timestamptz", OID: pgtype.TimestamptzOID, Codec: &pgtype.TimestamptzCodec{ScanLocation: time.UTC},
		})
		return nil
	}
	return pgxpool.NewWithConfig(ctx, config)
}

// Close waits for the transactions in progress, and disconnects.
func (db *DB) Close() {
	for _, pool := range db.pools {
		pool.conns.Close()
	}
}

// Now is the service's time, as Postgres will store it.
func (db *DB) Now() time.Time { return db.config.Now().UTC().Truncate(time.Microsecond) }

// Size is the most connections that the pool opens.
func (p *Pool) Size() int { return int(p.conns.Stat().MaxConns()) }

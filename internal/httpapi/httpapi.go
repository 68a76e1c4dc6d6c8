// Package httpapi serves the API: its routes, credentials and limits, and the one table from error to status.
package httpapi

import (
	"cmp"
	"log/slog"
	"net/http"
	"net/netip"
	"runtime"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"
	"github.com/go-chi/cors"

	"github.com/snakeproof/snakeproof/internal/service"
)

// DefaultMaxBodyBytes is the size of the largest replay that the service takes, unless configured.
const DefaultMaxBodyBytes = 4 << 20

// Config is what the operator chooses. The zero value has the default bounds and no rate limits.
type Config struct {
	Log *slog.Logger
	// CORSOrigins may call the API from a browser. Nil allows every origin, and an empty list none.
	CORSOrigins []string
	RateLimits  RateLimits
	// TrustedProxies are the peers whose X-Forwarded-For is believed.
	TrustedProxies []netip.Prefix
	// MaxSimulations is how many submissions are simulated at once; by default two for each core. Audits have half as many slots of their own.
	MaxSimulations int
	// MaxBodyBytes bounds a replay after decompression.
	MaxBodyBytes int
	// MaxTicks bounds a replay on any board; by default the bound depends on the board.
	MaxTicks int
}

type server struct {
	*service.Service
	config Config
	// basePath is the path of the public URL, which every link has.
	basePath string
	limiters limiters
	shares   shares
	// pace is for the costly probes.
	pace, paceReport Pace
	memory           *memoryBudget
	pages            coalescer[taggedBody]
	readiness        coalescer[struct{}]
	metrics          *metrics
}

// New returns the API's handler.
func New(svc *service.Service, config Config) http.Handler {
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	config.MaxBodyBytes = cmp.Or(config.MaxBodyBytes, DefaultMaxBodyBytes)
	s := &server{
		Service:    svc,
		config:     config,
		limiters:   newLimiters(config.RateLimits),
		shares:     newShares(cmp.Or(config.MaxSimulations, 2*runtime.GOMAXPROCS(0)), svc.DB.Writes.Size(), config.RateLimits),
		pace:       NewPace(config),
		paceReport: NewPace(config),
		memory:     newMemoryBudget(max(config.MaxBodyBytes, DefaultMaxBodyBytes), config.RateLimits),
	}
	if public := svc.Config.PublicURL; public != nil {
		s.basePath = public.EscapedPath()
	}
	s.metrics = newMetrics(svc.Metrics, s.shares, s.memory)

	router := chi.NewRouter()
	router.Use(throttle(config, svc.Accounts.IsAdminToken), middleware.GetHead)
	if config.CORSOrigins == nil || len(config.CORSOrigins) > 0 {
		router.Use(allowOrigins(config.CORSOrigins))
	}
	for _, r := range s.routes() {
		router.Method(r.method, r.pattern, s.serve(r))
	}
	router.NotFound(s.serve(route{pattern: unmatched, handle: noSuchRoute}))
	router.MethodNotAllowed(s.serve(route{pattern: unmatched, handle: noSuchMethod(router)}))
	return router
}

var methods = []string{http.MethodGet, http.MethodHead, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete}

func allowOrigins(origins []string) func(http.Handler) http.Handler {
	return cors.Handler(cors.Options{
		AllowedOrigins: origins,
		AllowedMethods: methods,
		AllowedHeaders: []string{"Authorization", "Content-Type", "Content-Encoding", "If-None-Match", idempotencyHeader},
		ExposedHeaders: []string{"Location", "Retry-After", "ETag", requestIDHeader},
		MaxAge:         7200,
	})
}

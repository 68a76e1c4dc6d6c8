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

	"github.com/snakeproof/snakeproof/internal/ledger"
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
	// MaxSimulations is how many replays are read and simulated at once; by default two for each core.
	MaxSimulations int
	// MaxBodyBytes bounds a replay after decompression.
	MaxBodyBytes int
	// MaxTicks bounds a replay on any board; by default the bound depends on the board.
	MaxTicks int
}

type server struct {
	config      Config
	ledger      *ledger.Ledger
	limiters    limiters
	simulations simulations
	memory      *budget
	pages       coalescer[taggedBody]
	metrics     *metrics
}

// New returns the API's handler.
func New(l *ledger.Ledger, config Config) http.Handler {
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	config.MaxBodyBytes = cmp.Or(config.MaxBodyBytes, DefaultMaxBodyBytes)
	s := &server{
		config:      config,
		ledger:      l,
		limiters:    newLimiters(config.RateLimits),
		simulations: make(simulations, cmp.Or(config.MaxSimulations, 2*runtime.GOMAXPROCS(0))),
		memory:      newBudget(max(config.MaxBodyBytes, DefaultMaxBodyBytes)),
	}
	s.metrics = newMetrics(s.simulations, s.memory)

	router := chi.NewRouter()
	router.Use(findClient(config.TrustedProxies), middleware.GetHead)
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
		AllowedHeaders: []string{"Authorization", "Content-Type", "Content-Encoding", "If-None-Match"},
		ExposedHeaders: []string{"Location", "Retry-After", "ETag", requestIDHeader},
		MaxAge:         7200,
	})
}

func findClient(trusted []netip.Prefix) func(http.Handler) http.Handler {
	if len(trusted) == 0 {
		return middleware.ClientIPFromRemoteAddr
	}
	ranges := make([]string, len(trusted))
	for i, prefix := range trusted {
		ranges[i] = prefix.String()
	}
	return middleware.ClientIPFromXFF(ranges...)
}

// Package httpapi serves the API: its routes, their credentials, and the one table from error to status.
//
// Each [route] says who may call it and its class of cost, and [server.serve] applies both before its handler runs.
package httpapi

import (
	"cmp"
	"compress/gzip"
	"log/slog"
	"net/http"
	"net/netip"
	"runtime"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"
	"github.com/go-chi/cors"
	"github.com/klauspost/compress/gzhttp"

	"github.com/snakeproof/snakeproof/internal/httpapi/limits"
	"github.com/snakeproof/snakeproof/internal/service"
)

// DefaultMaxBodyBytes is the size of the largest replay that the service takes, unless configured.
const DefaultMaxBodyBytes = limits.DefaultLargestReplay

// RateLimits are the limits that the operator sets on each client.
type RateLimits = limits.Rates

// Config is what the operator chooses. The zero value has the default bounds and no rate limits.
type Config struct {
	Log *slog.Logger
	// CORSOrigins may call the API from a browser. Nil allows every origin, and an empty list none.
	CORSOrigins []string
	RateLimits  RateLimits
	// TrustedProxies are the peers whose X-Forwarded-For is believed.
	TrustedProxies []netip.Prefix
	// MaxSimulations is how many submissions are simulated at once; by default two for each core.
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
	basePath  string
	limiter   *limits.Limiter
	pages     coalescer[taggedBody]
	readiness coalescer[struct{}]
	metrics   *metrics
}

// New returns the API's handler.
func New(svc *service.Service, config Config) http.Handler {
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	config.MaxBodyBytes = cmp.Or(config.MaxBodyBytes, DefaultMaxBodyBytes)
	s := &server{Service: svc, config: config, limiter: config.limiter(svc.DB.Writes.Size())}
	if public := svc.Config.PublicURL; public != nil {
		s.basePath = public.EscapedPath()
	}
	s.metrics = newMetrics(svc.Registerer(), s.limiter)

	router := chi.NewRouter()
	router.Use(s.throttle, middleware.GetHead)
	if config.CORSOrigins == nil || len(config.CORSOrigins) > 0 {
		router.Use(allowOrigins(config.CORSOrigins))
	}
	// The log's specification asks for its tiles to be compressed. Other answers are not worth the processor's time.
	compress, _ := gzhttp.NewWrapper(gzhttp.ContentTypes([]string{tileType}), gzhttp.CompressionLevel(gzip.BestSpeed))
	for _, r := range s.routes() {
		handler := s.serve(r)
		if r.cost == limits.Download {
			handler = compress(handler)
		}
		router.Method(r.method, r.pattern, handler)
	}
	router.NotFound(s.serve(route{pattern: unmatched, handle: noSuchRoute}))
	router.MethodNotAllowed(s.serve(route{pattern: unmatched, handle: noSuchMethod(router)}))
	return router
}

// NewPace returns what keeps the pages and assets within each address's share.
func NewPace(config Config) func(*http.Request, func() (took time.Duration, size int)) error {
	return config.limiter(0).Pace
}

func (c Config) limiter(writers int) *limits.Limiter {
	return limits.New(limits.Config{
		Rates:          c.RateLimits,
		TrustedProxies: c.TrustedProxies,
		Simulations:    cmp.Or(c.MaxSimulations, 2*runtime.GOMAXPROCS(0)),
		Writers:        writers,
		LargestReplay:  c.MaxBodyBytes,
		Log:            c.Log,
	})
}

// throttle comes before the routes, so that it also covers preflights.
func (s *server) throttle(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.limiter.Throttle(r, s.isAdmin(r))
		next.ServeHTTP(w, r)
	})
}

var methods = []string{
	http.MethodGet, http.MethodHead, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete,
}

func allowOrigins(origins []string) func(http.Handler) http.Handler {
	return cors.Handler(cors.Options{
		AllowedOrigins: origins,
		AllowedMethods: methods,
		AllowedHeaders: []string{"*"},
		ExposedHeaders: []string{"Location", "Retry-After", "ETag", requestIDHeader},
		MaxAge:         7200,
	})
}

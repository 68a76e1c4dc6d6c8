// Package apitest runs the real API in-process on a real database, for tests.
// Every answer is held to the OpenAPI file, and one that strays fails the test.
//
// The calling package's TestMain must call [pgtest.Main].
package apitest

import (
	"crypto/rand"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/httpapi"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
)

// Service is one running instance. It stops when the test ends.
type Service struct {
	URL, AdminToken, DatabaseURL string
	// Handler is what URL serves, and API is the same without the checks and the wrappers.
	Handler, API http.Handler
	// Client has no token. It never retries, so that a test sees every refusal.
	Client *client.Client
	// Core is the service behind the API.
	Core *service.Service

	tb      testing.TB
	options []Option
	stop    func()
}

// Start starts a service on a database of its own, with the default boards and no rate limits.
func Start(tb testing.TB, options ...Option) *Service {
	tb.Helper()
	log := slog.New(slog.NewTextHandler(tb.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	defaults := []Option{WithLog(log), WithService(func(c *service.Config) {
		c.Boards = []engine.Board{
			{Width: 12, Height: 12}, {Width: 16, Height: 16}, {Width: 20, Height: 20}, {Width: 30, Height: 30},
		}
	})}
	return start(tb, service.Config{AdminToken: rand.Text()}, append(defaults, options...))
}

// Another starts a second instance on s's database, with s's options and then these.
// After [Service.Stop], that is a restart.
func (s *Service) Another(options ...Option) *Service {
	s.tb.Helper()
	return start(s.tb, service.Config{AdminToken: s.AdminToken, DatabaseURL: s.DatabaseURL},
		slices.Concat(s.options, options))
}

func start(tb testing.TB, base service.Config, options []Option) *Service {
	tb.Helper()
	// With this many slots nothing queues for one, so a slow machine sheds nothing.
	c := config{service: base, api: httpapi.Config{MaxSimulations: 256}}
	for _, option := range options {
		option(&c)
	}
	if c.service.DatabaseURL == "" {
		c.service.DatabaseURL = pgtest.New(tb)
	}
	core, err := service.Open(tb.Context(), c.service)
	if err == nil && !c.idle {
		err = core.Start(tb.Context())
	}
	if err != nil {
		tb.Fatalf("apitest: %v", err)
	}
	api := httpapi.New(core, c.api)
	handler := validated(tb, api)
	for _, wrap := range c.wrappers {
		handler = wrap(handler)
	}
	server := httptest.NewServer(handler)
	stop := sync.OnceFunc(func() {
		server.Close()
		core.Close()
	})
	tb.Cleanup(stop)

	anonymous, err := client.New(server.URL, client.WithHTTPClient(server.Client()), client.WithRetries(0))
	if err != nil {
		tb.Fatalf("apitest: %v", err)
	}
	return &Service{
		URL: server.URL, AdminToken: c.service.AdminToken, DatabaseURL: c.service.DatabaseURL,
		Handler: handler, API: api, Client: anonymous, Core: core,
		tb: tb, options: options, stop: stop,
	}
}

// Stop stops the instance before the test ends. Its database stays.
func (s *Service) Stop() { s.stop() }

// Check fails the test if anything stored differs from what the replays give.
func (s *Service) Check() {
	s.tb.Helper()
	if _, err := s.Core.Checker(func(difference string) { s.tb.Error(difference) }).Check(s.tb.Context()); err != nil {
		s.tb.Fatalf("apitest: check: %v", err)
	}
}

// Metrics returns the text that a scrape gets.
func (s *Service) Metrics() string {
	scraped := httptest.NewRecorder()
	s.Core.Metrics().ServeHTTP(scraped, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	return scraped.Body.String()
}

// Admin returns a client with the admin token.
func (s *Service) Admin() *client.Client { return s.Client.As(s.AdminToken) }

// Player registers a player in the human division, and returns them with a client that has their token.
func (s *Service) Player(name string) (client.Player, *client.Client) {
	s.tb.Helper()
	player, err := s.Client.Register(s.tb.Context(), client.Registration{Name: name})
	if err != nil {
		s.tb.Fatalf("apitest: register %q: %v", name, err)
	}
	return player, s.Client.As(player.Token)
}

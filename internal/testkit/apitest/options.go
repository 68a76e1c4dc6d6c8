package apitest

import (
	"log/slog"
	"net/http"

	"github.com/snakeproof/snakeproof/internal/httpapi"
	"github.com/snakeproof/snakeproof/internal/service"
)

// An Option changes the service that [Start] starts.
type Option func(*config)

type config struct {
	service  service.Config
	api      httpapi.Config
	wrappers []func(http.Handler) http.Handler
	idle     bool
}

// Wrap serves another handler in front of the API. Only the API's own answers are validated.
func Wrap(wrap func(api http.Handler) http.Handler) Option {
	return func(c *config) { c.wrappers = append(c.wrappers, wrap) }
}

// WithService changes the service's configuration.
func WithService(change func(*service.Config)) Option {
	return func(c *config) { change(&c.service) }
}

// WithAPI changes the handler's configuration.
func WithAPI(change func(*httpapi.Config)) Option {
	return func(c *config) { change(&c.api) }
}

// WithClock makes the service read the time from clock.
func WithClock(clock *Clock) Option {
	return func(c *config) { c.service.Now = clock.Now }
}

// WithLog replaces the default log, which shows warnings and errors in the test's output.
func WithLog(log *slog.Logger) Option {
	return func(c *config) { c.service.Log, c.api.Log = log, log }
}

// WithBackgroundWork says whether the service runs its background tasks, as it does by default. They publish
// the log and competitions, deliver webhooks and resume jobs, and they double the cost of a short test.
func WithBackgroundWork(run bool) Option {
	return func(c *config) { c.idle = !run }
}

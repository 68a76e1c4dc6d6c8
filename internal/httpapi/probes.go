package httpapi

import (
	"context"
	"net/http"
	"time"

	"github.com/snakeproof/snakeproof/internal/httpapi/openapi"
)

func (s *server) probeRoutes() []route {
	return []route{
		{http.MethodGet, "/healthz", anyone, health, nil},
		{http.MethodGet, "/readyz", anyone, s.ready, nil},
		{http.MethodGet, "/metrics", anyone, s.exposeMetrics, nil},
		{http.MethodGet, "/openapi.json", anyone, s.openAPI, nil},
	}
}

func (s *server) openAPI(c *call) error {
	file := openapi.JSON()
	if err := s.pace(c.request, func() (time.Duration, int) { return 0, len(file) }); err != nil {
		return err
	}
	return c.send(http.StatusOK, jsonType, file)
}

func (s *server) exposeMetrics(c *call) error {
	return s.pace(c.request, func() (time.Duration, int) {
		began := time.Now()
		c.status = http.StatusOK // unless the handler says otherwise
		s.metrics.handler.ServeHTTP(c, c.request)
		return time.Since(began), 0
	})
}

func health(c *call) error { return c.send(http.StatusOK, textType, []byte("ok\n")) }

func (s *server) ready(c *call) error {
	// Anyone may ask, without limit, so those who ask at the same time share one probe.
	_, err := s.readiness.do("", func() (struct{}, error) { return struct{}{}, s.DB.Ready(context.WithoutCancel(c.context())) })
	if err != nil {
		return err
	}
	return health(c)
}

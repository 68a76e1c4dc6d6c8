package httpapi

import (
	"context"
	"net/http"

	"github.com/snakeproof/snakeproof/internal/httpapi/limits"
	"github.com/snakeproof/snakeproof/internal/httpapi/openapi"
)

func (s *server) probeRoutes() []route {
	return []route{
		{http.MethodGet, "/healthz", anyone, limits.Probe, health, nil},
		{http.MethodGet, "/readyz", anyone, limits.Probe, s.ready, nil},
		{http.MethodGet, "/openapi.json", anyone, limits.Page, openAPI, nil},
	}
}

func openAPI(c *call) error { return c.send(http.StatusOK, jsonType, openapi.JSON()) }

func health(c *call) error { return c.send(http.StatusOK, textType, []byte("ok\n")) }

func (s *server) ready(c *call) error {
	// Anyone may ask, without limit, so those who ask at the same time share one probe.
	_, err := s.readiness.do("", func() (struct{}, error) {
		return struct{}{}, s.DB.Ready(context.WithoutCancel(c.context()))
	})
	if err != nil {
		return err
	}
	return health(c)
}

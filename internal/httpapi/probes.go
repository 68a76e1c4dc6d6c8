package httpapi

import (
	"net/http"

	"github.com/snakeproof/snakeproof/internal/openapi"
)

func openAPI(c *call) error { return c.send(http.StatusOK, jsonType, openapi.JSON()) }

func health(c *call) error { return c.send(http.StatusOK, textType, []byte("ok\n")) }

func (s *server) ready(c *call) error {
	if err := s.ledger.Ready(c.context()); err != nil {
		return err
	}
	return health(c)
}

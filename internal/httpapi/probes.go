package httpapi

import (
	_ "embed"
	"net/http"
)

//go:embed openapi.json
var openAPIFile []byte

func openAPI(c *call) error { return c.send(http.StatusOK, jsonType, openAPIFile) }

func health(c *call) error { return c.send(http.StatusOK, textType, []byte("ok\n")) }

func (s *server) ready(c *call) error {
	if err := s.ledger.Ready(c.context()); err != nil {
		return err
	}
	return health(c)
}

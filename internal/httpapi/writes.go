package httpapi

import (
	"fmt"
	"net/http"

	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/idempotency"
)

const idempotencyHeader = "Idempotency-Key"

// write has the service run work as one transaction, and answers with its outcome.
func (s *server) write(c *call, work func(*store.Tx) (service.Outcome, error)) error {
	return s.carryOut(c, service.Write{Do: work})
}

// writeEmpty is [server.write] for work whose success is 204.
func (s *server) writeEmpty(c *call, work func(*store.Tx) error) error {
	return s.write(c, func(tx *store.Tx) (service.Outcome, error) {
		return service.Outcome{Status: http.StatusNoContent}, work(tx)
	})
}

// carryOut is [server.write] for a write that needs more than Do. It fills in the caller and the key.
func (s *server) carryOut(c *call, w service.Write) (err error) {
	if w.Key, err = c.idempotentRequest(); err != nil {
		return err
	}
	w.Caller, w.Allow = c.caller, c.MayStore
	w.Stored = func(answerBytes int) { c.Stored(len(c.body) + answerBytes) }
	answer, err := s.Write(c.context(), w)
	if err != nil {
		return err
	}
	return s.sendAnswer(c, answer)
}

func (s *server) sendAnswer(c *call, answer service.Answer) error {
	if answer.Location != "" {
		s.setLocation(c, answer.Location)
	}
	if answer.Body == nil {
		c.Prepared(0)
		c.WriteHeader(answer.Status)
		return nil
	}
	return c.send(answer.Status, jsonType, answer.Body)
}

// idempotentRequest returns nil if the request has no key.
func (c *call) idempotentRequest() (*idempotency.Request, error) {
	keys := c.request.Header.Values(idempotencyHeader)
	if len(keys) == 0 {
		return nil, nil
	}
	key := keys[0]
	if len(key) > 1 && key[0] == '"' && key[len(key)-1] == '"' { // The IETF's draft has the key in quotes.
		key = key[1 : len(key)-1]
	}
	content := fmt.Appendf(nil, "%s %s\n%s", c.request.Method, c.request.URL.RequestURI(), c.body)
	return idempotency.NewRequest(key, c.token, content)
}

// recallForEndedToken answers the retry of a write that has since ended its own token. Any other request gets the
// refusal.
func (s *server) recallForEndedToken(c *call, refusal error) (err error) {
	if c.route.method == http.MethodGet || c.route.who == recentPlayers || c.token == "" {
		return refusal
	}
	if key, _ := c.idempotentRequest(); key == nil {
		return refusal
	}
	if c.body, err = c.Enter(); err != nil {
		return err
	}
	key, _ := c.idempotentRequest() // It now covers the body too.
	answer, err := s.Write(c.context(), service.Write{Key: key, Allow: func() error { return refusal }})
	if err != nil {
		return err
	}
	return s.sendAnswer(c, answer)
}

func (s *server) setLocation(c *call, path string) { c.Header().Set("Location", s.basePath+path) }

// createdOrOK is the status for something that may have existed already.
func createdOrOK(created bool) int {
	if created {
		return http.StatusCreated
	}
	return http.StatusOK
}
